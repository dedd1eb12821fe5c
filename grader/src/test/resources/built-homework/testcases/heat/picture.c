#include <png.h>
#include <stdlib.h>

void save_row(const double *values, int count) {
    png_image image = {.version = PNG_IMAGE_VERSION, .width = count, .height = 1, .format = PNG_FORMAT_GRAY};
    unsigned char *new = malloc(count);
    for (int i = 0; i < count; i++) new[i] = values[i];
    png_image_write_to_file(&image, "rod.png", 0, new, 0, NULL);
    free(new);
}
