"""An author who uses the studio's page with a mouse."""

from playwright.sync_api import expect

WHERE = """(overlay, [row, col]) => {
  const { x, y } = new DOMPoint(col + 0.5, row + 0.5).matrixTransform(overlay.getScreenCTM());
  return [x, y];
}"""


class Clicker:
    def __init__(self, page):
        self.page = page

    def saved(self):
        """Wait until every edit has been answered."""
        expect(self.page.locator("main[aria-busy=false]")).to_be_attached()

    def press(self, name, within=None):
        (within or self.page).get_by_role("button", name=name, exact=True).click()
        self.saved()

    def type(self, label, text, key="Enter"):
        box = self.page.get_by_label(label, exact=True)
        box.fill(text)
        box.press(key)
        self.saved()

    def choose(self, label, option, within=None):
        (within or self.page).get_by_role("combobox", name=label, exact=True).select_option(
            label=option
        )
        self.saved()

    def upload(self, group, path):
        """The file is sent, and then an edit names it."""
        with self.page.expect_response("**/edit"):
            self.page.get_by_role("group", name=group, exact=True).locator("input").set_input_files(
                path
            )
        self.saved()

    def at(self, cell):
        return self.page.eval_on_selector("#overlay", WHERE, cell)

    def click(self, *cells):
        for cell in cells:
            self.page.mouse.click(*self.at(cell))
        self.saved()

    def drag(self, start, end):
        self.page.mouse.move(*self.at(start))
        self.page.mouse.down()
        self.page.mouse.move(*self.at(end), steps=3)
        self.page.mouse.up()
        self.saved()

    def swipe(self, start, end):
        """A drag with a finger."""
        self.page.locator("#overlay").scroll_into_view_if_needed()
        touch = self.page.context.new_cdp_session(self.page)
        for kind, cells in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
            points = [dict(zip("xy", self.at(cell), strict=True)) for cell in cells]
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        self.saved()

    def answer(self, button, option=None):
        """Answer the question in the sheet."""
        sheet = self.page.get_by_role("dialog")
        if option:
            sheet.get_by_role("combobox").select_option(label=option)
        self.press(button, sheet)

    def paint_room(self, name, start, end):
        self.drag(start, end)
        self.type("Its name", name)

    def download(self, name, path):
        with self.page.expect_download() as download:
            self.page.get_by_role("button", name=name).click()
        download.value.save_as(path)
        return path

    @property
    def problems(self):
        return self.page.locator("#problems")
