"""Error pages that a browser cannot easily be led to."""

from django.views.defaults import permission_denied, server_error


def test_a_post_without_its_token_gets_a_designed_page(server):
    response = server.http.post(f"{server.url}/rules")
    assert response.status_code == 403
    assert "That form has expired" in response.text


def test_an_unknown_host_name_gets_a_designed_page(client, settings):
    settings.ALLOWED_HOSTS = ["localhost"]
    response = client.get("/rules")
    assert response.status_code == 400
    assert "Error 400" in response.text


def test_the_pages_for_a_refusal_and_a_crash_need_no_database(rf):
    assert "Error 403" in permission_denied(rf.get("/"), Exception()).text
    assert "Error 500" in server_error(rf.get("/")).text
