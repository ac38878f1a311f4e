use oxhttp::model::{Body, Request, StatusCode};

use super::Server;
use crate::store::Home;

const VISIT: &str = r#"{"visit": ["home"]}"#;

struct Served {
    server: Server,
    host: String,
    key: String,
    _home: tempfile::TempDir,
}

impl Served {
    fn new() -> Served {
        let home = tempfile::tempdir().unwrap();
        let server = Server::new(0, Home(home.path().into())).unwrap();
        let address = server.address();
        let (host, key) = address["http://".len()..].split_once("/?key=").unwrap();
        Served { host: host.into(), key: key.into(), server, _home: home }
    }

    /// The page's own request, but for some headers. An empty one is left out.
    fn status(&self, line: &str, changed: &[(&str, &str)], body: impl Into<Body>) -> StatusCode {
        let (method, path) = line.split_once(' ').unwrap();
        let origin = format!("http://{}", self.host);
        let mut request = Request::builder().method(method).uri(path);
        for (name, usual) in
            [("host", &self.host), ("origin", &origin), ("outflank-key", &self.key)]
        {
            let value =
                changed.iter().find(|own| own.0 == name).map_or(usual.as_str(), |own| own.1);
            if !value.is_empty() {
                request = request.header(name, value);
            }
        }
        self.server.respond(&mut request.body(body.into()).unwrap()).status()
    }
}

#[test]
fn only_the_page_itself_with_its_key_reaches_a_tutor() {
    let served = Served::new();
    assert_eq!(served.status("POST /tab/1", &[], VISIT), StatusCode::OK);
    let other_name = served.host.replace("127.0.0.1", "other.example");
    let other_origin = format!("http://{other_name}");
    let strangers: [&[(&str, &str)]; 8] = [
        &[("outflank-key", "")],
        &[("outflank-key", &served.key[1..])],
        &[("outflank-key", &Served::new().key)],
        &[("origin", "")],
        &[("origin", "null")],
        &[("origin", "http://127.0.0.1:1")],
        &[("host", "")],
        &[("host", &other_name), ("origin", &other_origin)],
    ];
    for changed in strangers {
        for line in ["POST /tab/1", "DELETE /tab/1", "OPTIONS /tab/1"] {
            assert_eq!(served.status(line, changed, VISIT), StatusCode::FORBIDDEN, "{changed:?}");
        }
    }
    assert_eq!(served.status("GET /", &[("host", &other_name)], ""), StatusCode::FORBIDDEN);
}

#[test]
fn it_serves_its_own_files_alone_and_refuses_what_is_too_large_or_no_request() {
    let served = Served::new();
    assert_eq!(served.status("GET /app.js", &[], ""), StatusCode::OK);
    for line in ["GET /Cargo.toml", "GET /../Cargo.toml", "POST /app.js"] {
        assert_eq!(served.status(line, &[], ""), StatusCode::NOT_FOUND);
    }
    assert_eq!(served.status("POST /tab/1", &[], r#"{"tap": "j9"}"#), StatusCode::BAD_REQUEST);
    let too_much = vec![b' '; 45 << 20];
    assert_eq!(served.status("POST /tab/1", &[], too_much), StatusCode::PAYLOAD_TOO_LARGE);
}

#[test]
fn a_tab_that_is_closed_or_crowded_out_has_to_visit_again() {
    let served = Served::new();
    let refresh = |tab: usize| served.status(&format!("POST /tab/{tab}"), &[], r#""refresh""#);
    for tab in 0..13 {
        served.status(&format!("POST /tab/{tab}"), &[], VISIT);
    }
    served.status("DELETE /tab/2", &[], "");
    assert_eq!([0, 1, 2].map(refresh), [StatusCode::GONE, StatusCode::OK, StatusCode::GONE]);
}
