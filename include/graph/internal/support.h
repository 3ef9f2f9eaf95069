// What the graph API's classes are built from. Programs say `using namespace ge`, so these helpers
// stay out of that namespace.
#ifndef ACLNN_LITE_GRAPH_INTERNAL_SUPPORT_H
#define ACLNN_LITE_GRAPH_INTERNAL_SUPPORT_H

#include <string>
#include <utility>
#include <vector>

#include "../ascend_string.h"
#include "../error_codes.h"
#include "engine.h"

namespace aclnn_lite
{

// A counted reference to one of the library's objects.
template <typename Object> class Shared
{
public:
    // Takes over a new reference.
    explicit Shared(Object *object = nullptr) : object_(object) {}
    Shared(const Shared &other) : object_(other.object_) { aclnnLitePrivateRetain(object_); }
    Shared &operator=(Shared other)
    {
        std::swap(object_, other.object_);
        return *this;
    }
    ~Shared() { aclnnLitePrivateRelease(object_); }

    Object *Get() const { return object_; }

private:
    Object *object_;
};

// A parameter for which CANN has an overload for each kind of string. It borrows the text.
class Text
{
public:
    Text(const char *text) : text_(text ? text : "") {}
    Text(const std::string &text) : text_(text.c_str()) {}
    Text(const ge::AscendString &text) : text_(text.GetString()) {}

    const char *Get() const { return text_; }

private:
    const char *text_;
};

// Lets the classes reach each other's objects, which programs cannot.
struct Access {
    template <typename Class> static auto Object(const Class &from) -> decltype(from.object_.Get())
    {
        return from.object_.Get();
    }

    template <typename Class>
    static auto Objects(const std::vector<Class> &from)
        -> std::vector<decltype(from[0].object_.Get())>
    {
        std::vector<decltype(from[0].object_.Get())> objects;
        objects.reserve(from.size());
        for (const Class &each : from) {
            objects.push_back(each.object_.Get());
        }
        return objects;
    }

    // Another handle to an object that exists.
    template <typename Class, typename Held> static Class Share(Held *object)
    {
        aclnnLitePrivateRetain(object);
        return Class(Shared<Held>(object));
    }
};

inline ge::graphStatus StatusOf(bool succeeded)
{
    return succeeded ? ge::GRAPH_SUCCESS : ge::GRAPH_FAILED;
}

// The ways to choose a port.
inline aclnnLitePrivatePort Named(Text name) { return {name.Get(), -1}; }
inline aclnnLitePrivatePort At(int64_t position) { return {nullptr, position}; }
inline aclnnLitePrivatePort Member(Text name, uint32_t member) { return {name.Get(), member}; }
inline aclnnLitePrivatePort Unspecified() { return {nullptr, -1}; }

} // namespace aclnn_lite

#endif
