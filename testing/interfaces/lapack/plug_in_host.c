/* Loads the plug-ins that it is given privately, as Python would, and has each solve a system, twice. */
#include <dlfcn.h>
#include <stdio.h>

int main(int argc, char** argv) {
  for (int round = 0; round < 2; round++) {
    for (int i = 1; i < argc; i++) {
      void* const plug_in = dlopen(argv[i], RTLD_LAZY | RTLD_LOCAL);
      if (plug_in == NULL) {
        puts(dlerror());
        return 1;
      }
      if (!((int (*)(void))dlsym(plug_in, "solves"))()) {
        printf("%s got a wrong answer.\n", argv[i]);
        return 1;
      }
    }
  }
  return argc < 2;
}
