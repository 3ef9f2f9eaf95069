// Writes the values of attributes as the bytes that engine.h describes, and reads them back.
#ifndef ACLNN_LITE_GRAPH_INTERNAL_ATTR_CODEC_H
#define ACLNN_LITE_GRAPH_INTERNAL_ATTR_CODEC_H

#include <cstring>
#include <string>
#include <vector>

#include "../tensor.h"

namespace aclnn_lite
{

using Bytes = std::vector<char>;

// A codec has a `kind`, a Write that appends a value, and a Read that takes one from the front of
// the range. A type that no attribute can have gets none of them.
template <typename Value> struct Codec {};

template <typename Value, typename Stored, int Kind> struct PlainCodec {
    static constexpr int kind = Kind;

    static void Write(Bytes &bytes, Value value)
    {
        const Stored stored = static_cast<Stored>(value);
        bytes.resize(bytes.size() + sizeof(Stored));
        std::memcpy(&bytes[bytes.size() - sizeof(Stored)], &stored, sizeof(Stored));
    }

    static Value Read(const char *&next, const char *)
    {
        Stored stored;
        std::memcpy(&stored, next, sizeof(Stored));
        next += sizeof(Stored);
        return static_cast<Value>(stored);
    }
};

template <> struct Codec<bool> : PlainCodec<bool, uint8_t, ACLNN_LITE_ATTR_BOOL> {};
template <> struct Codec<int64_t> : PlainCodec<int64_t, int64_t, ACLNN_LITE_ATTR_INT> {};
template <> struct Codec<int32_t> : PlainCodec<int32_t, int64_t, ACLNN_LITE_ATTR_INT> {};
template <> struct Codec<uint32_t> : PlainCodec<uint32_t, int64_t, ACLNN_LITE_ATTR_INT> {};
template <> struct Codec<float> : PlainCodec<float, float, ACLNN_LITE_ATTR_FLOAT> {};
template <> struct Codec<ge::DataType> : PlainCodec<ge::DataType, int32_t, ACLNN_LITE_ATTR_TYPE> {};

template <typename Value> struct TextCodec {
    static constexpr int kind = ACLNN_LITE_ATTR_STRING;

    static void Write(Bytes &bytes, Text text)
    {
        bytes.insert(bytes.end(), text.Get(), text.Get() + std::strlen(text.Get()) + 1);
    }

    static Value Read(const char *&next, const char *)
    {
        const char *text = next;
        next += std::strlen(text) + 1;
        return text;
    }
};

template <> struct Codec<Text> : TextCodec<Text> {};
template <> struct Codec<const char *> : TextCodec<const char *> {};
template <> struct Codec<std::string> : TextCodec<std::string> {};
template <> struct Codec<ge::AscendString> : TextCodec<ge::AscendString> {};

template <> struct Codec<ge::Tensor> {
    using Pointer = PlainCodec<aclnnLitePrivateTensor *, void *, ACLNN_LITE_ATTR_TENSOR>;
    static constexpr int kind = Pointer::kind;

    static void Write(Bytes &bytes, const ge::Tensor &tensor)
    {
        Pointer::Write(bytes, Access::Object(tensor));
    }
    static ge::Tensor Read(const char *&next, const char *end)
    {
        return Access::Share<ge::Tensor>(Pointer::Read(next, end));
    }
};

template <typename Item, typename ItemCodec> struct ListCodec {
    static constexpr int kind = ItemCodec::kind + ACLNN_LITE_ATTR_LIST;

    static void Write(Bytes &bytes, const std::vector<Item> &items)
    {
        for (size_t i = 0; i < items.size(); i++) {
            ItemCodec::Write(bytes, items[i]);
        }
    }

    static std::vector<Item> Read(const char *&next, const char *end)
    {
        std::vector<Item> items;
        while (next != end) {
            items.push_back(ItemCodec::Read(next, end));
        }
        return items;
    }
};

template <typename Item> struct Codec<std::vector<Item>> : ListCodec<Item, Codec<Item>> {};

// One list within a list of lists.
struct RowCodec {
    using Row = std::vector<int64_t>;
    static constexpr int kind = ACLNN_LITE_ATTR_ROW;

    static void Write(Bytes &bytes, const Row &row)
    {
        Codec<int64_t>::Write(bytes, static_cast<int64_t>(row.size()));
        Codec<Row>::Write(bytes, row);
    }

    static Row Read(const char *&next, const char *end)
    {
        const size_t count = static_cast<size_t>(Codec<int64_t>::Read(next, end));
        return Codec<Row>::Read(next, next + count * sizeof(int64_t));
    }
};

template <> struct Codec<std::vector<RowCodec::Row>> : ListCodec<RowCodec::Row, RowCodec> {};

} // namespace aclnn_lite

#endif
