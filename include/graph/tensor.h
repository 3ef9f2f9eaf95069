// Shapes, descriptors and the host tensors that a graph takes and gives.
#ifndef ACLNN_LITE_GRAPH_TENSOR_H
#define ACLNN_LITE_GRAPH_TENSOR_H

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include "ascend_string.h"
#include "error_codes.h"
#include "internal/support.h"
#include "types.h"

namespace ge
{

// No dimensions means a scalar.
class Shape
{
public:
    Shape() = default;
    explicit Shape(const std::vector<int64_t> &dims) : dims_(dims) {}

    std::vector<int64_t> GetDims() const { return dims_; }
    size_t GetDimNum() const { return Has(UNKNOWN_DIM_NUM) ? 0 : dims_.size(); }
    int64_t GetDim(size_t index) const { return index < dims_.size() ? dims_[index] : 0; }

    graphStatus SetDim(size_t index, int64_t extent)
    {
        if (index < dims_.size()) {
            dims_[index] = extent;
        }
        return aclnn_lite::StatusOf(index < dims_.size());
    }

    // The number of elements, or -1 if that is unknown. As in CANN, it is 0 for a scalar and on
    // overflow.
    int64_t GetShapeSize() const
    {
        if (Has(UNKNOWN_DIM) || Has(UNKNOWN_DIM_NUM)) {
            return -1;
        }
        int64_t size = dims_.empty() ? 0 : 1;
        for (int64_t extent : dims_) {
            if (__builtin_mul_overflow(size, extent, &size)) {
                return 0;
            }
        }
        return size;
    }

private:
    bool Has(int64_t extent) const
    {
        return std::find(dims_.begin(), dims_.end(), extent) != dims_.end();
    }

    std::vector<int64_t> dims_;
};

// A value: a copy is independent. A run reads only the shape, the format and the dtype.
class TensorDesc
{
public:
    TensorDesc() { fields_.format = fields_.origin_format = FORMAT_ND; }
    explicit TensorDesc(const Shape &shape, Format format = FORMAT_ND, DataType dtype = DT_FLOAT)
        : TensorDesc()
    {
        Update(shape, format, dtype);
    }

    void Update(const Shape &shape, Format format = FORMAT_ND, DataType dtype = DT_FLOAT)
    {
        SetShape(shape);
        SetFormat(format);
        SetDataType(dtype);
    }

    Shape GetShape() const { return Load(fields_.shape); }
    void SetShape(const Shape &shape) { Store(fields_.shape, shape); }
    Format GetFormat() const { return static_cast<Format>(fields_.format); }
    void SetFormat(Format format) { fields_.format = format; }
    DataType GetDataType() const { return static_cast<DataType>(fields_.dtype); }
    void SetDataType(DataType dtype) { fields_.dtype = dtype; }
    Placement GetPlacement() const { return static_cast<Placement>(fields_.placement); }
    void SetPlacement(Placement placement) { fields_.placement = placement; }
    Shape GetOriginShape() const { return Load(fields_.origin_shape); }
    void SetOriginShape(const Shape &shape) { Store(fields_.origin_shape, shape); }
    Format GetOriginFormat() const { return static_cast<Format>(fields_.origin_format); }
    void SetOriginFormat(Format format) { fields_.origin_format = format; }
    int64_t GetRealDimCnt() const { return fields_.real_dim_count; }
    void SetRealDimCnt(int64_t count) { fields_.real_dim_count = count; }
    int64_t GetSize() const { return fields_.size; }
    void SetSize(int64_t size) { fields_.size = size; }

private:
    friend class Operator;
    friend class Tensor;

    // The default descriptor if `fields` is null.
    static TensorDesc From(const aclnnLitePrivateDesc *fields)
    {
        TensorDesc desc;
        desc.fields_ = fields ? *fields : desc.fields_;
        return desc;
    }

    static Shape Load(const aclnnLitePrivateShape &shape)
    {
        return Shape(std::vector<int64_t>(shape.dims, shape.dims + shape.rank));
    }

    static void Store(aclnnLitePrivateShape &to, const Shape &shape)
    {
        const std::vector<int64_t> dims = shape.GetDims();
        to.rank = std::min<size_t>(dims.size(), ACLNN_LITE_STORED_AXES);
        std::copy_n(dims.begin(), to.rank, to.dims);
    }

    aclnnLitePrivateDesc fields_ = {};
};

// A shared handle: copies see one descriptor and one buffer. Data that is given to it is copied.
class Tensor
{
public:
    Tensor() : Tensor(TensorDesc()) {}
    explicit Tensor(const TensorDesc &desc) : object_(aclnnLitePrivateTensorCreate(&desc.fields_))
    {
    }
    Tensor(const TensorDesc &desc, const uint8_t *data, size_t size) : Tensor(desc)
    {
        SetData(data, size);
    }
    Tensor(const TensorDesc &desc, const std::vector<uint8_t> &data) : Tensor(desc)
    {
        SetData(data);
    }

    TensorDesc GetTensorDesc() const
    {
        return TensorDesc::From(aclnnLitePrivateTensorDesc(object_.Get()));
    }

    graphStatus SetTensorDesc(const TensorDesc &desc)
    {
        aclnnLitePrivateDesc *fields = aclnnLitePrivateTensorDesc(object_.Get());
        if (fields) {
            *fields = desc.fields_;
        }
        return aclnn_lite::StatusOf(fields != nullptr);
    }

    // Never null.
    const uint8_t *GetData() const { return aclnnLitePrivateTensorData(object_.Get()); }
    uint8_t *GetData() { return aclnnLitePrivateTensorData(object_.Get()); }
    size_t GetSize() const { return aclnnLitePrivateTensorSize(object_.Get()); }

    // Size 0 clears the buffer. A null pointer with any other size is ignored.
    graphStatus SetData(const uint8_t *data, size_t size)
    {
        return aclnn_lite::StatusOf(aclnnLitePrivateTensorSetData(object_.Get(), data, size));
    }
    graphStatus SetData(const std::vector<uint8_t> &data)
    {
        return SetData(data.data(), data.size());
    }

    DataType GetDataType() const { return GetTensorDesc().GetDataType(); }
    Format GetFormat() const { return GetTensorDesc().GetFormat(); }
    Placement GetPlacement() const { return GetTensorDesc().GetPlacement(); }
    Tensor Clone() const { return Tensor(GetTensorDesc(), GetData(), GetSize()); }

private:
    friend struct aclnn_lite::Access;

    explicit Tensor(const aclnn_lite::Shared<aclnnLitePrivateTensor> &object) : object_(object) {}

    aclnn_lite::Shared<aclnnLitePrivateTensor> object_;
};

} // namespace ge

#endif
