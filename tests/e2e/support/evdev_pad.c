/* A gamepad, as Linux's xpad driver shows it, behind libudev. Preload it, and write `struct input_event`s to the
   FIFO that PAD names. PAD_ID is its bus, vendor, product and version. With PAD_HID it has the axes of a plain HID pad.
   PAD1 to PAD3 name the FIFOs of further pads. Each rumble is logged when it ends. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <linux/input.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const char *const VARIABLES[] = {"PAD", "PAD1", "PAD2", "PAD3", NULL};

/* An entry of the list, a name and a device are all the name of a pad's variable. */
int udev_enumerate_scan_devices(void *list) { return 0; }
const void *udev_enumerate_get_list_entry(void *list) { return VARIABLES; }
const char *udev_list_entry_get_name(const char **entry) { return *entry; }
const void *udev_list_entry_get_next(const char **entry) { return entry[1] && getenv(entry[1]) ? entry + 1 : NULL; }
const void *udev_device_new_from_syspath(void *udev, const char *path) { return strdup(path); }
const char *udev_device_get_devnode(const char *pad) { return getenv(pad); }
const char *udev_device_get_syspath(void *pad) { return "/nonexistent"; }
void *udev_device_unref(void *pad) { return NULL; }
void *udev_monitor_new_from_netlink(void *udev, const char *name) { return NULL; }

static int is_pad(int fd) {
    struct stat opened, fifo;
    for (const char *const *name = VARIABLES; *name && getenv(*name); name++)
        if (!fstat(fd, &opened) && !stat(getenv(*name), &fifo) && opened.st_ino == fifo.st_ino) return 1;
    return 0;
}

static void set_bits(unsigned char *bits, const int *numbers) {
    for (; *numbers >= 0; numbers++) bits[*numbers / 8] |= 1 << (*numbers % 8);
}

static struct input_id identity(void) {
    unsigned bus = 3, vendor = 0x45e, product = 0x28e, version = 0x114;
    if (getenv("PAD_ID")) sscanf(getenv("PAD_ID"), "%x:%x:%x:%x", &bus, &vendor, &product, &version);
    return (struct input_id){bus, vendor, product, version};
}

static struct input_absinfo range(int axis) {
    if (axis >= ABS_HAT0X) return (struct input_absinfo){.minimum = -1, .maximum = 1};
    if (axis == ABS_Z || axis == ABS_RZ || axis == ABS_GAS || axis == ABS_BRAKE) return (struct input_absinfo){.maximum = 255};
    return (struct input_absinfo){.minimum = -32768, .maximum = 32767, .flat = 128};
}

/* gilrs sets the motors every 50 ms, so counting measures a rumble however busy the machine is. */
static void log_rumble(struct ff_effect *effect) {
    static int updates;
    int is_on = effect->u.rumble.strong_magnitude || effect->u.rumble.weak_magnitude;
    if (updates && !is_on) fprintf(stderr, "pad: rumble ms=%d\n", 50 * updates);
    updates = is_on ? updates + 1 : 0;
    effect->id = 0;
}

int ioctl(int fd, unsigned long request, ...) {
    va_list rest;
    va_start(rest, request);
    void *data = va_arg(rest, void *);
    va_end(rest);
    if (_IOC_TYPE(request) != 'E' || !is_pad(fd))
        return ((int (*)(int, unsigned long, void *))dlsym(RTLD_NEXT, "ioctl"))(fd, request, data);

    int number = _IOC_NR(request), size = _IOC_SIZE(request);
    if (number == _IOC_NR(EVIOCRMFF)) return 0;
    if (number == _IOC_NR(EVIOCSFF)) return log_rumble(data), 0;
    memset(data, 0, size);
    if (number == _IOC_NR(EVIOCGNAME(0))) return 1 + snprintf(data, size, "Microsoft X-Box 360 pad");
    if (number == _IOC_NR(EVIOCGID)) *(struct input_id *)data = identity();
    if (number == _IOC_NR(EVIOCGBIT(EV_KEY, 0)))
        set_bits(data, (int[]){BTN_A, BTN_B, BTN_X, BTN_Y, BTN_TL, BTN_TR, BTN_SELECT, BTN_START, BTN_MODE, BTN_THUMBL, BTN_THUMBR, -1});
    if (number == _IOC_NR(EVIOCGBIT(EV_ABS, 0)))
        set_bits(data, getenv("PAD_HID") ? (int[]){ABS_X, ABS_Y, ABS_Z, ABS_RZ, ABS_GAS, ABS_BRAKE, ABS_HAT0X, ABS_HAT0Y, -1}
                                         : (int[]){ABS_X, ABS_Y, ABS_Z, ABS_RX, ABS_RY, ABS_RZ, ABS_HAT0X, ABS_HAT0Y, -1});
    if (number == _IOC_NR(EVIOCGBIT(EV_FF, 0)))
        set_bits(data, (int[]){FF_RUMBLE, FF_PERIODIC, FF_SQUARE, FF_TRIANGLE, FF_SINE, FF_GAIN, -1});
    int axis = number - (int)_IOC_NR(EVIOCGABS(0));
    if (axis >= 0 && axis <= ABS_MAX) *(struct input_absinfo *)data = range(axis);
    return 0;
}
