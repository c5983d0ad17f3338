// Drops a file on a window as a file manager does, by XDND. The arguments are the window's id and the file's URI.

#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static Display *display;
static Window source, target;

static Atom atom(const char *name) { return XInternAtom(display, name, False); }

static void tell(const char *message, long first, long second, long third, long fourth) {
    XEvent event = {.xclient = {
        .type = ClientMessage,
        .window = target,
        .message_type = atom(message),
        .format = 32,
        .data.l = {source, first, second, third, fourth},
    }};
    XSendEvent(display, target, False, NoEventMask, &event);
}

int main(int count, char **arguments) {
    display = XOpenDisplay(NULL);
    if (count != 3 || !display) return 1;
    alarm(120); // A window that never answers fails the test, rather than hanging it.
    target = strtoul(arguments[1], NULL, 10);
    source = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
    XSetSelectionOwner(display, atom("XdndSelection"), source, CurrentTime);
    tell("XdndEnter", 5 << 24, atom("text/uri-list"), None, None);
    tell("XdndPosition", 0, 0, CurrentTime, atom("XdndActionCopy"));
    for (;;) {
        XEvent event;
        XNextEvent(display, &event);
        if (event.type == SelectionRequest) {
            XSelectionRequestEvent *asked = &event.xselectionrequest;
            XChangeProperty(display, asked->requestor, asked->property, asked->target, 8, PropModeReplace,
                            (unsigned char *)arguments[2], strlen(arguments[2]));
            XEvent answer = {.xselection = {
                .type = SelectionNotify,
                .requestor = asked->requestor,
                .selection = asked->selection,
                .target = asked->target,
                .property = asked->property,
                .time = asked->time,
            }};
            XSendEvent(display, asked->requestor, False, NoEventMask, &answer);
        } else if (event.type == ClientMessage && event.xclient.message_type == atom("XdndStatus")) {
            tell("XdndDrop", 0, CurrentTime, 0, 0);
        } else if (event.type == ClientMessage && event.xclient.message_type == atom("XdndFinished")) {
            return XCloseDisplay(display);
        }
    }
}
