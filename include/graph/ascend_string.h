// A string whose layout does not depend on _GLIBCXX_USE_CXX11_ABI.
#ifndef ACLNN_LITE_GRAPH_ASCEND_STRING_H
#define ACLNN_LITE_GRAPH_ASCEND_STRING_H

#include <algorithm>
#include <cstring>
#include <functional>
#include <string>
#include <vector>

#include "types.h"

namespace ge
{

class AscendString
{
public:
    AscendString() = default;
    AscendString(const char *text) : AscendString(text, text ? std::strlen(text) : 0) {}
    AscendString(const char *text, size_t length)
    {
        if (text && length > 0) {
            text_.assign(length + 1, '\0');
            std::memcpy(text_.data(), text, length);
        }
    }

    const char *GetString() const { return text_.empty() ? "" : text_.data(); }
    size_t GetLength() const { return text_.empty() ? 0 : text_.size() - 1; }

    // Either side may be a `const char *`.
    friend bool operator==(const AscendString &a, const AscendString &b)
    {
        return a.Compare(b) == 0;
    }
    friend bool operator!=(const AscendString &a, const AscendString &b)
    {
        return a.Compare(b) != 0;
    }
    friend bool operator<(const AscendString &a, const AscendString &b) { return a.Compare(b) < 0; }
    friend bool operator>(const AscendString &a, const AscendString &b) { return a.Compare(b) > 0; }
    friend bool operator<=(const AscendString &a, const AscendString &b)
    {
        return a.Compare(b) <= 0;
    }
    friend bool operator>=(const AscendString &a, const AscendString &b)
    {
        return a.Compare(b) >= 0;
    }

private:
    int Compare(const AscendString &other) const
    {
        const size_t common = std::min(GetLength(), other.GetLength());
        const int order = std::memcmp(GetString(), other.GetString(), common);
        return order != 0 ? order : (GetLength() > common) - (other.GetLength() > common);
    }

    std::vector<char> text_; // with its terminator, unless it is empty
};

} // namespace ge

namespace std
{

template <> struct hash<ge::AscendString> {
    size_t operator()(const ge::AscendString &text) const
    {
        return hash<string>()(string(text.GetString(), text.GetLength()));
    }
};

} // namespace std

#endif
