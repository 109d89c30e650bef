"""Starting games from the home page, and using the header's settings."""

from tests.browser.game_page import NAMES, press


def open_menu(page, name):
    page.get_by_role("button", name=name).click()
    return page.get_by_role("dialog")


def start_solo(page):
    open_menu(page, "Practise").get_by_role("button", name="Solo").click()


def open_rules(page, *, against_bot=False, unfolded=False):
    """Open the dialog for a game with any rules."""
    if against_bot:
        open_menu(page, "Practise").get_by_role("button", name="Play a bot").click()
    else:
        press(page, "Pick a code")
        press(page, "Other games and rules")
    dialog = page.get_by_role("dialog", name="New game")
    if unfolded:
        dialog.get_by_text("More options").click()
    return dialog


def choose_mode(dialog, mode):
    dialog.locator(f"[name=mode][value={mode}]").check()


def start_game(page, mode):
    choose_mode(open_rules(page), mode)
    press(page, "Start game")


def pick_code(page, code):
    press(page, "Pick a code")
    for letter in code:
        page.get_by_role("group", name="Colours").get_by_role("button", name=NAMES[letter]).click()


def open_settings(page):
    page.locator(".site-menu summary").click()


def switch_theme(page):
    open_settings(page)
    press(page, "Dark theme")
    page.keyboard.press("Escape")
