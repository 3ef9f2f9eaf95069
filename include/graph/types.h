// The dtypes, format tags and constants of graphs.
#ifndef ACLNN_LITE_GRAPH_TYPES_H
#define ACLNN_LITE_GRAPH_TYPES_H

#include <cstdint>
#include <initializer_list>
#include <vector>

namespace ge
{

using char_t = char;
using float32_t = float;

// The numbers are aclDataType's, except for DT_UNDEFINED.
enum DataType : int32_t {
    DT_FLOAT = 0,
    DT_FLOAT16 = 1,
    DT_INT8 = 2,
    DT_INT32 = 3,
    DT_UINT8 = 4,
    DT_INT16 = 6,
    DT_UINT16 = 7,
    DT_UINT32 = 8,
    DT_INT64 = 9,
    DT_UINT64 = 10,
    DT_DOUBLE = 11,
    DT_BOOL = 12,
    DT_STRING = 13,
    DT_COMPLEX64 = 16,
    DT_COMPLEX128 = 17,
    DT_QINT8 = 18,
    DT_QINT16 = 19,
    DT_QINT32 = 20,
    DT_QUINT8 = 21,
    DT_QUINT16 = 22,
    DT_RESOURCE = 23,
    DT_VARIANT = 26,
    DT_BF16 = 27,
    DT_UNDEFINED = 28,
    DT_INT4 = 29,
    DT_UINT1 = 30,
    DT_INT2 = 31,
    DT_UINT2 = 32,
    DT_COMPLEX32 = 33,
    DT_HIFLOAT8 = 34,
    DT_FLOAT8_E5M2 = 35,
    DT_FLOAT8_E4M3FN = 36,
    DT_FLOAT8_E8M0 = 37,
    DT_FLOAT6_E3M2 = 38,
    DT_FLOAT6_E2M3 = 39,
    DT_FLOAT4_E2M1 = 40,
    DT_FLOAT4_E1M2 = 41,
    DT_HIFLOAT4 = 42,
    DT_MAX = 43,
};

// The numbers are aclFormat's.
enum Format : int32_t {
    FORMAT_NCHW = 0,
    FORMAT_NHWC = 1,
    FORMAT_ND = 2,
    FORMAT_NC1HWC0 = 3,
    FORMAT_FRACTAL_Z = 4,
    FORMAT_CHWN = 14,
    FORMAT_HWCN = 16,
    FORMAT_NDHWC = 27,
    FORMAT_FRACTAL_NZ = 29,
    FORMAT_NCDHW = 30,
    FORMAT_DHWCN = 31,
    FORMAT_NDC1HWC0 = 32,
    FORMAT_FRACTAL_Z_3D = 33,
    FORMAT_NC = 35,
    FORMAT_RESERVED = 40,
    FORMAT_NCL = 47,
};

enum Placement : int32_t { kPlacementHost = 0, kPlacementDevice = 1, kPlacementEnd = 2 };

constexpr int64_t UNKNOWN_DIM = -1;
constexpr int64_t UNKNOWN_DIM_NUM = -2;
// NOLINTBEGIN(bugprone-throwing-static-initialization): CANN fixes their type
static const std::vector<int64_t> UNKNOWN_SHAPE = {UNKNOWN_DIM};
static const std::vector<int64_t> UNKNOWN_RANK = {UNKNOWN_DIM_NUM};
// NOLINTEND(bugprone-throwing-static-initialization)

// In bytes; 1000 plus the bits for a dtype under a byte; and -1 for one without a fixed size.
inline int GetSizeByDataType(DataType dtype)
{
    switch (dtype) {
    case DT_UINT1:
        return 1001;
    case DT_INT2:
    case DT_UINT2:
        return 1002;
    case DT_INT4:
    case DT_FLOAT4_E2M1:
    case DT_FLOAT4_E1M2:
    case DT_HIFLOAT4:
        return 1004;
    case DT_FLOAT6_E3M2:
    case DT_FLOAT6_E2M3:
        return 1006;
    case DT_BOOL:
    case DT_INT8:
    case DT_UINT8:
    case DT_QINT8:
    case DT_QUINT8:
    case DT_HIFLOAT8:
    case DT_FLOAT8_E5M2:
    case DT_FLOAT8_E4M3FN:
    case DT_FLOAT8_E8M0:
        return 1;
    case DT_FLOAT16:
    case DT_BF16:
    case DT_INT16:
    case DT_UINT16:
    case DT_QINT16:
    case DT_QUINT16:
        return 2;
    case DT_FLOAT:
    case DT_INT32:
    case DT_UINT32:
    case DT_QINT32:
    case DT_COMPLEX32:
        return 4;
    case DT_DOUBLE:
    case DT_INT64:
    case DT_UINT64:
    case DT_COMPLEX64:
    case DT_RESOURCE:
    case DT_VARIANT:
        return 8;
    case DT_COMPLEX128:
        return 16;
    default:
        return -1;
    }
}

// With these three, prototypes describe the dtypes of their ports. The library has its own rules,
// so they keep nothing, and REG_OP does not even compile them.
struct TensorType {
    explicit TensorType(DataType) {}
    TensorType(std::initializer_list<DataType>) {}
    static TensorType ALL() { return TensorType(DT_UNDEFINED); }
    static TensorType NumberType() { return TensorType(DT_UNDEFINED); }
};

struct ListTensorType {
    explicit ListTensorType(const TensorType &) {}
};

struct Promote {
    Promote(std::initializer_list<const char *>) {}
};

} // namespace ge

#endif
