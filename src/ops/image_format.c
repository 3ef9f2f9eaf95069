/* The attribute `dataFormat`, and the tags that agree with it. */
#include "ops/image_format.h"

#include "executor/attributes.h"

bool read_data_format(Call *call, const char *data_format, int *channel_axis)
{
    static const char *const names[] = {"NCHW", "NHWC"};
    int choice = 0;
    bool known = read_choice(call, "data_format", data_format, names, COUNT_OF(names), &choice);
    *channel_axis = choice == 0 ? 1 : 3;
    return known;
}

bool read_data_format_of_rank_5_too(Call *call, const char *data_format, bool *channels_last)
{
    static const char *const names[] = {"NCHW", "NCDHW", "NHWC", "NDHWC"};
    int choice = 0;
    bool known = read_choice(call, "data_format", data_format, names, COUNT_OF(names), &choice);
    *channels_last = choice >= 2;
    return known;
}

bool check_graph_image(Call *call, const Operand *operand, int channel_axis)
{
    aclFormat declared = channel_axis == 1 ? ACL_FORMAT_NCHW : ACL_FORMAT_NHWC;
    aclFormat format = operand->view.format;
    if (operand->present && format != declared && format != ACL_FORMAT_ND) {
        return call_refuse(call, "%s has format %s, but with %s \"%s\" it must be %s or ND",
                           operand->name, phrase_format(format).text,
                           parameter_name(call, "data_format"), format_name(declared),
                           format_name(declared));
    }
    return check_rank(call, operand, 4, 4);
}
