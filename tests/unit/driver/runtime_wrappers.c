// Stands in for MLIR's runtime wrappers: it prints what a program hands to them, and saves the image.
#include <stdint.h>
#include <stdio.h>

void *mgpuModuleLoad(void *image, size_t size) {
  FILE *file = fopen("image", "wb");
  fwrite(image, 1, size, file);
  fclose(file);
  puts("load");
  return "module";
}

void mgpuModuleUnload(void *module) { printf("unload %s\n", (char *)module); }
void *mgpuModuleGetFunction(void *module, char *name) { return name; }
void *mgpuStreamCreate(void) { return "stream"; }
void mgpuStreamSynchronize(void *stream) {}
void mgpuStreamDestroy(void *stream) {}

// The test's kernel takes a pointer to a string, an i32 and an f32. Only the last of its launches is printed.
void mgpuLaunchKernel(void *kernel, intptr_t gx, intptr_t gy, intptr_t gz, intptr_t bx, intptr_t by, intptr_t bz,
                      int32_t shared, void *stream, void **arguments, void **extra, size_t count) {
  if (*(int32_t *)arguments[1] == 0)
    printf("launch %s grid %ld %ld %ld block %ld %ld %ld shared %d on %s with %zu: %s %g\n", (char *)kernel, gx, gy, gz,
           bx, by, bz, shared, (char *)stream, count, *(char **)arguments[0], *(float *)arguments[2]);
}
