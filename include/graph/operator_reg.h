// REG_OP, which makes a class from an operator's prototype:
//
//     REG_OP(Scale)
//         .INPUT(x, TensorType({DT_FLOAT}))
//         .OUTPUT(y, "T")
//         .ATTR(factor, Float, 1.0)
//         .OP_END_FACTORY_REG(Scale)
//
// defines ge::op::Scale, with set_input_x, set_attr_factor and the like. The dtypes of ports are
// never compiled, since published prototypes name some that do not exist.
//
// A clause must both declare methods and run code for each new node. So the constructor starts a
// chain of member functions, each of which is left open at `Prototype(*this)`. The dot and the next
// clause finish that statement, call the next function of the chain, declare the clause's methods,
// and leave that function open in turn.
#ifndef ACLNN_LITE_GRAPH_OPERATOR_REG_H
#define ACLNN_LITE_GRAPH_OPERATOR_REG_H

#include "graph.h"
#include "internal/prototype.h"

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and types

// Two files of one program may have different prototypes of a type. Inlining keeps the linker from
// mixing their chains.
#define ACLNN_LITE_INLINE __attribute__((always_inline))

#define ACLNN_LITE_OPEN(next)                                                                     \
  private:                                                                                        \
    ACLNN_LITE_INLINE void next() { ::aclnn_lite::Prototype(*this)

#define ACLNN_LITE_CLOSE(next)                                                                    \
    ; next(); }                                                                                   \
  public:

#define REG_OP(Type)                                                                              \
namespace op {                                                                                    \
class Type : public ::ge::Operator {                                                              \
    using Self = Type;                                                                            \
  public:                                                                                         \
    ACLNN_LITE_INLINE Type() : Operator(::aclnn_lite::Prototype::Create(nullptr, #Type))          \
    { Describe(); }                                                                               \
    ACLNN_LITE_INLINE explicit Type(::aclnn_lite::Text name) : Operator(name, #Type)              \
    { Describe(); }                                                                               \
    ACLNN_LITE_OPEN(Describe)

#define OP_END_FACTORY_REG(Type) Nothing(); } }; }

#define DATATYPE(name, ...) Nothing()

#define INPUT(x, ...)                                                                             \
    Port(ACLNN_LITE_INPUTS, #x) ACLNN_LITE_CLOSE(AfterInput_##x)                                  \
    Self &set_input_##x(const ::ge::Operator &source)                                             \
    { SetInput(#x, source); return *this; }                                                       \
    Self &set_input_##x(const ::ge::Operator &source, uint32_t output)                            \
    { SetInput(#x, source, output); return *this; }                                               \
    Self &set_input_##x(const ::ge::Operator &source, ::aclnn_lite::Text output)                  \
    { SetInput(#x, source, output); return *this; }                                               \
    Self &set_input_##x##_by_name(const ::ge::Operator &source, ::aclnn_lite::Text output)        \
    { SetInput(#x, source, output); return *this; }                                               \
    ::ge::graphStatus update_input_desc_##x(const ::ge::TensorDesc &desc)                         \
    { return UpdateInputDesc(#x, desc); }                                                         \
    ::ge::TensorDesc get_input_desc_##x() const                                                   \
    { return GetInputDescByName(#x); }                                                            \
    ACLNN_LITE_OPEN(AfterInput_##x)

// The library's own table says which inputs may stay unconnected.
#define OPTIONAL_INPUT INPUT

#define OUTPUT(y, ...)                                                                            \
    Port(ACLNN_LITE_OUTPUTS, #y) ACLNN_LITE_CLOSE(AfterOutput_##y)                                \
    ::ge::graphStatus update_output_desc_##y(const ::ge::TensorDesc &desc)                        \
    { return UpdateOutputDesc(#y, desc); }                                                        \
    ::ge::TensorDesc get_output_desc_##y() const                                                  \
    { return GetOutputDescByName(#y); }                                                           \
    ACLNN_LITE_OPEN(AfterOutput_##y)

#define DYNAMIC_INPUT(x, ...)                                                                     \
    Nothing() ACLNN_LITE_CLOSE(AfterDynamicInput_##x)                                             \
    Self &create_dynamic_input_##x(uint32_t count, bool at_end = true)                            \
    { ::aclnn_lite::Prototype(*this).Port(ACLNN_LITE_INPUTS, #x, count, at_end); return *this; }  \
    Self &set_dynamic_input_##x(uint32_t member, const ::ge::Operator &source)                    \
    { SetInput(#x, member, source); return *this; }                                               \
    Self &set_dynamic_input_##x(uint32_t member, const ::ge::Operator &source,                    \
                                ::aclnn_lite::Text output)                                        \
    { SetInput(#x, member, source, output); return *this; }                                       \
    ::ge::graphStatus update_dynamic_input_desc_##x(uint32_t member, const ::ge::TensorDesc &desc)\
    { return UpdateDynamicInputDesc(#x, member, desc); }                                          \
    ::ge::TensorDesc get_dynamic_input_desc_##x(uint32_t member) const                            \
    { return GetDynamicInputDesc(#x, member); }                                                   \
    ACLNN_LITE_OPEN(AfterDynamicInput_##x)

#define DYNAMIC_OUTPUT(y, ...)                                                                    \
    Nothing() ACLNN_LITE_CLOSE(AfterDynamicOutput_##y)                                            \
    Self &create_dynamic_output_##y(uint32_t count, bool at_end = true)                           \
    { ::aclnn_lite::Prototype(*this).Port(ACLNN_LITE_OUTPUTS, #y, count, at_end); return *this; } \
    ::ge::graphStatus update_dynamic_output_desc_##y(uint32_t member,                             \
                                                     const ::ge::TensorDesc &desc)                \
    { return UpdateDynamicOutputDesc(#y, member, desc); }                                         \
    ::ge::TensorDesc get_dynamic_output_desc_##y(uint32_t member) const                           \
    { return GetDynamicOutputDesc(#y, member); }                                                  \
    ACLNN_LITE_OPEN(AfterDynamicOutput_##y)

// The name comes already pasted, so that one which is also a macro is not expanded.
#define ACLNN_LITE_ATTRIBUTE(name, set, get, next, Kind)                                          \
    ACLNN_LITE_CLOSE(next)                                                                        \
    Self &set(const Kind::Parameter &given)                                                       \
    { ::aclnn_lite::Prototype(*this).Attribute(name, given); return *this; }                      \
    Kind::Value get() const                                                                       \
    { Kind::Value found = Kind::Value(); GetAttr(name, found); return found; }                    \
    ::ge::graphStatus get(::ge::AscendString &text) const                                         \
    { return GetAttr(name, text); }                                                               \
    ACLNN_LITE_OPEN(next)

#define ATTR(a, Kind, ...)                                                                        \
    Attribute(#a, ::aclnn_lite::Attr##Kind::Default(__VA_ARGS__))                                 \
    ACLNN_LITE_ATTRIBUTE(#a, set_attr_##a, get_attr_##a, AfterAttr_##a, ::aclnn_lite::Attr##Kind)

#define REQUIRED_ATTR(a, Kind)                                                                    \
    Nothing()                                                                                     \
    ACLNN_LITE_ATTRIBUTE(#a, set_attr_##a, get_attr_##a, AfterAttr_##a, ::aclnn_lite::Attr##Kind)

// NOLINTEND(bugprone-macro-parentheses)
// clang-format on

#endif
