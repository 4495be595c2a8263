def test_a_script_is_sent_without_comments_and_only_once(visitor):
    first = visitor.http.get("/static/js/dom.js")
    assert first.headers["content-type"].startswith("text/javascript")
    assert "export function draw(" in first.text
    assert "@param" not in first.text
    again = visitor.http.get("/static/js/dom.js", headers={"If-None-Match": first.headers["etag"]})
    assert (again.status_code, again.content) == (304, b"")
