from PySide6.QtCore import Qt


def click_link(qtbot, browser, after):
    """Clicks the first link that follows these words."""
    cursor = browser.document().find("(", browser.document().find(after))
    cursor.setPosition(cursor.position() + 2)
    browser.setTextCursor(cursor)
    browser.ensureCursorVisible()
    qtbot.mouseClick(browser.viewport(), Qt.MouseButton.LeftButton, pos=browser.cursorRect(cursor).center())
