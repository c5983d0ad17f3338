// Sends WM_DELETE_WINDOW to the window whose id is the argument. The xdotool of Debian 12 cannot.

#include <X11/Xlib.h>
#include <stdlib.h>

int main(int count, char **arguments) {
    Display *display = XOpenDisplay(NULL);
    if (count != 2 || !display) return 1;
    XEvent event = {.xclient = {
        .type = ClientMessage,
        .window = strtoul(arguments[1], NULL, 10),
        .message_type = XInternAtom(display, "WM_PROTOCOLS", False),
        .format = 32,
        .data.l = {XInternAtom(display, "WM_DELETE_WINDOW", False), CurrentTime},
    }};
    XSendEvent(display, event.xclient.window, False, NoEventMask, &event);
    return XCloseDisplay(display);
}
