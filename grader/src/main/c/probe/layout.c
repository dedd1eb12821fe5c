#include "layout.h"
#include <stdio.h>
#include <string.h>

enum { MOST_PARTS = 32, MOST_TYPES_VISITED = 200 };

static int combiner_of(MPI_Datatype type, int *integers, int *addresses, int *parts) {
    int combiner;
    PMPI_Type_get_envelope(type, integers, addresses, parts, &combiner);
    return combiner;
}

/* MPI hands out copies of the derived types that a type was made from. */
static void release(MPI_Datatype type) {
    int integers, addresses, parts;
    combiner_of(type, &integers, &addresses, &parts);
    if (parts > 0) PMPI_Type_free(&type);
}

static void add_member(struct layout *whole, MPI_Aint offset, int count, MPI_Datatype type, const struct layout *part) {
    MPI_Count size, lower, extent, true_lower, true_extent;
    PMPI_Type_size_x(type, &size);
    PMPI_Type_get_extent_x(type, &lower, &extent);
    PMPI_Type_get_true_extent_x(type, &true_lower, &true_extent);
    size_t used = strlen(whole->members);
    if (part->basic[0] && count > 0 && size == extent && size == true_extent && used + 150 < sizeof whole->members)
        sprintf(whole->members + used, "%ld:%ld:%.80s ", (long)(offset + true_lower), (long)(size * count), part->basic);
}

static void visit(MPI_Datatype type, struct layout *layout, int *visited) {
    int integers, addresses, parts, combiner = combiner_of(type, &integers, &addresses, &parts), length, size;
    layout->basic[0] = layout->members[0] = 0;
    layout->by_address = addresses > 0 && combiner != MPI_COMBINER_RESIZED;
    if (combiner == MPI_COMBINER_NAMED) {
        PMPI_Type_get_name(type, layout->basic, &length), PMPI_Type_size(type, &size);
        sprintf(layout->basic + length, ":%d", size);
    }
    if (parts == 0) return;
    if (parts > MOST_PARTS || ++*visited > MOST_TYPES_VISITED) return (void)(layout->by_address = true);
    int *numbers = malloc((integers + 1) * sizeof *numbers);
    MPI_Aint *offsets = malloc((addresses + 1) * sizeof *offsets);
    struct layout *part = malloc(sizeof *part);
    MPI_Datatype types[MOST_PARTS];
    bool is_read = numbers && offsets && part && !PMPI_Type_get_contents(type, integers, addresses, parts, numbers, offsets, types);
    layout->by_address |= !is_read;
    for (int i = 0; is_read && i < parts; i++) {
        visit(types[i], part, visited);
        layout->by_address |= part->by_address;
        if (i == 0) strcpy(layout->basic, part->basic);
        else if (strcmp(layout->basic, part->basic) != 0) layout->basic[0] = 0;
        if (combiner == MPI_COMBINER_STRUCT) add_member(layout, offsets[i], numbers[i + 1], types[i], part);
        if (combiner == MPI_COMBINER_DUP || combiner == MPI_COMBINER_RESIZED) strcpy(layout->members, part->members);
        release(types[i]);
    }
    free(numbers), free(offsets), free(part);
}

void find_layout(MPI_Datatype type, struct layout *layout) { visit(type, layout, &(int){0}); }
