/* Preloaded, it logs when the game reads its input, and when OpenGL waits for the display and presents to it. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
#include <string.h>

static void (*real_finish)(void);

static void finish(void) {
    fputs("display: wait\n", stderr);
    real_finish();
}

void *SDL_GL_GetProcAddress(const char *name) {
    void *found = ((void *(*)(const char *))dlsym(RTLD_NEXT, "SDL_GL_GetProcAddress"))(name);
    return strcmp(name, "glFinish") ? found : (real_finish = found, finish);
}

void SDL_GL_SwapWindow(void *window) {
    fputs("display: present\n", stderr);
    ((void (*)(void *))dlsym(RTLD_NEXT, "SDL_GL_SwapWindow"))(window);
}

void SDL_PumpEvents(void) {
    fputs("display: input\n", stderr);
    ((void (*)(void))dlsym(RTLD_NEXT, "SDL_PumpEvents"))();
}
