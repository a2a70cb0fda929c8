"""A host whose clock and clipboard the test controls."""


class FakeHost:
    def __init__(self):
        self.time, self.text, self.fullscreen, self.has_quit = 100.0, "", False, False

    def now(self):
        return self.time

    def clipboard(self):
        return self.text

    def set_clipboard(self, text):
        self.text = text

    def set_fullscreen(self, on):
        self.fullscreen = on

    def quit(self):
        self.has_quit = True

    def wake(self):
        pass
