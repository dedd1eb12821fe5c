#include "call.h"
#include <string.h>

int position_of(const struct call *call, const char *name) {
    size_t length = strlen(name);
    const char *parameter = call->parameters;
    for (int position = 0; *parameter; position++) {
        if (strncmp(parameter, name, length) == 0 && parameter[length] == ':') return position;
        parameter += strcspn(parameter, " ");
        parameter += *parameter == ' ';
    }
    return -1;
}
