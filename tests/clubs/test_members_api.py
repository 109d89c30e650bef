"""Making, joining and managing a club through the API."""


def post(browser, address, **body):
    return browser.post(address, body, content_type="application/json")


def test_only_members_see_a_club_and_only_leaders_its_code(group, club):
    ana = club.guest("Ana")
    browser = group.browser(ana)
    assert [browser.get(path).status_code for path in (group.page, group.api)] == [404, 404]
    joined = post(browser, "/api/v1/clubs/join", code=group.club.join_code).json()
    assert (joined["role"], joined["join_code"]) == ("member", None)
    assert [member["name"] for member in joined["members"]] == ["Ana", "Ms Okafor"]
    assert browser.get(group.page).status_code == 200
    assert group.browser(group.leader).get(group.api).json()["join_code"] == group.club.join_code
    assert post(browser, f"{group.api}/members", names=["Zoe"]).status_code == 403
    assert group.pupils("Zoe")[0].has_card
