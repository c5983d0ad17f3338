/* A libvulkan.so.1 that passes everything on to the real one, but for the habits that variables ask for:
   VK_AS_GPU          the software driver passes for a card
   VK_NO_SWAPCHAIN    no swapchain can be made
   VK_NO_PRESENT      no image can be presented
   VK_BAD_FIRST_CARD  there are two devices, and the first swapchain cannot be made
   VK_TRACE           each wait for the display, and each presentation, is logged */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { INITIALIZATION_FAILED = -3, SURFACE_LOST = -1000000000, DISCRETE_GPU = 2, DEVICE_TYPE_FIELD = 4 };

typedef void *(*Lookup)(void *, const char *);
static Lookup instance_lookup, device_lookup;
static void (*real_properties)(void *, uint32_t *);
static int (*real_list)(void *, uint32_t *, void **);
static int (*real_swapchain)(void *, void *, void *, void *);
static int (*real_wait)(void *, uint32_t, void *, uint32_t, uint64_t);
static int (*real_acquire)(void *, uint64_t, uint64_t, uint64_t, uint64_t, void *);
static int (*real_present)(void *, void *);

static void as_gpu(void *device, uint32_t *properties) {
    real_properties(device, properties);
    properties[DEVICE_TYPE_FIELD] = DISCRETE_GPU;
}

static int no_swapchain(void) { return INITIALIZATION_FAILED; }

static int no_present(void) { return SURFACE_LOST; }

static int list_twice(void *instance, uint32_t *count, void **devices) {
    uint32_t one = 1;
    if (devices) real_list(instance, &one, devices), devices[1] = devices[0];
    return *count = 2, 0;
}

static int not_the_first(void *device, void *info, void *allocator, void *swapchain) {
    static int calls;
    return calls++ ? real_swapchain(device, info, allocator, swapchain) : INITIALIZATION_FAILED;
}

static int trace_wait(void *device, uint32_t count, void *fences, uint32_t all, uint64_t timeout) {
    int result = real_wait(device, count, fences, all, timeout);
    if (!result) fputs("display: wait\n", stderr);
    return result;
}

static int trace_acquire(void *device, uint64_t chain, uint64_t timeout, uint64_t semaphore, uint64_t fence, void *index) {
    fputs("display: acquire\n", stderr);
    return real_acquire(device, chain, timeout, semaphore, fence, index);
}

static int trace_present(void *queue, void *info) {
    fputs("display: present\n", stderr);
    return real_present(queue, info);
}

static void *find_on_device(void *device, const char *name) {
    void *found = device_lookup(device, name);
    if (getenv("VK_NO_SWAPCHAIN") && !strcmp(name, "vkCreateSwapchainKHR")) return no_swapchain;
    if (getenv("VK_NO_PRESENT") && !strcmp(name, "vkQueuePresentKHR")) return no_present;
    if (getenv("VK_BAD_FIRST_CARD") && !strcmp(name, "vkCreateSwapchainKHR")) return real_swapchain = found, not_the_first;
    if (getenv("VK_TRACE") && !strcmp(name, "vkWaitForFences")) return real_wait = found, trace_wait;
    if (getenv("VK_TRACE") && !strcmp(name, "vkAcquireNextImageKHR")) return real_acquire = found, trace_acquire;
    if (getenv("VK_TRACE") && !strcmp(name, "vkQueuePresentKHR")) return real_present = found, trace_present;
    return found;
}

void *vkGetInstanceProcAddr(void *instance, const char *name) {
    if (!instance_lookup)
        instance_lookup = dlsym(dlopen(getenv("VK_REAL_LOADER"), RTLD_NOW | RTLD_DEEPBIND), "vkGetInstanceProcAddr");
    void *found = instance_lookup(instance, name);
    if (found && !strcmp(name, "vkGetDeviceProcAddr")) return device_lookup = found, find_on_device;
    if (found && getenv("VK_AS_GPU") && !strcmp(name, "vkGetPhysicalDeviceProperties")) return real_properties = found, as_gpu;
    if (found && getenv("VK_BAD_FIRST_CARD") && !strcmp(name, "vkEnumeratePhysicalDevices")) return real_list = found, list_twice;
    return found;
}
