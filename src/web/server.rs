//! Serves the front end and its tutors to this computer's own browser, and to no other site in it.

use std::{
    io::{self, Read},
    net::{Ipv4Addr, TcpListener},
    time::Duration,
};

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use oxhttp::{
    ListeningServer,
    model::{Body, Method, Request, Response, StatusCode, header},
};

use super::{Asset, Host, assets, tabs::Tabs};
use crate::store::Home;

/// A file of 32 MB, in Base64.
const LARGEST_REQUEST: u64 = 44 << 20;
const MOST_CONNECTIONS: usize = 64;
const PATIENCE: Duration = Duration::from_secs(30);

/// They keep other sites from framing the page or loading its files, and the key out of referrers.
const HEADERS: [(&str, &str); 6] = [
    ("content-security-policy", "frame-ancestors 'none'"),
    ("cross-origin-resource-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cache-control", "no-store"),
    // An idle connection would hold a thread.
    ("connection", "close"),
];

pub(crate) struct Server {
    port: u16,
    key: String,
    assets: Vec<Asset>,
    tabs: Tabs,
}

impl Server {
    /// Port 0 is any that is free.
    pub fn new(port: u16, home: Home) -> io::Result<Server> {
        let port = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?.local_addr()?.port();
        let mut secret = [0; 18];
        getrandom::fill(&mut secret).map_err(|why| io::Error::other(why.to_string()))?;
        let assets = assets(Host::Program).map_err(io::Error::other)?;
        Ok(Server {
            port,
            key: BASE64_URL_SAFE_NO_PAD.encode(secret),
            assets,
            tabs: Tabs::new(home),
        })
    }

    pub fn address(&self) -> String {
        format!("http://{}:{}/?key={}", Ipv4Addr::LOCALHOST, self.port, self.key)
    }

    pub fn listen(self) -> io::Result<ListeningServer> {
        let port = self.port;
        oxhttp::Server::new(move |request| self.respond(request))
            .bind((Ipv4Addr::LOCALHOST, port))
            .with_global_timeout(PATIENCE)
            .with_max_concurrent_connections(MOST_CONNECTIONS)
            .spawn()
    }

    pub(super) fn respond(&self, request: &mut Request<Body>) -> Response<Body> {
        let (status, kind, text) = match self.content_for(request) {
            Ok((kind, text)) => (StatusCode::OK, kind, text),
            Err(status) => (status, "text/plain", status.to_string()),
        };
        let mut response = Response::new(Body::from(text));
        *response.status_mut() = status;
        for (name, value) in HEADERS.into_iter().chain([("content-type", kind)]) {
            response.headers_mut().insert(name, header::HeaderValue::from_static(value));
        }
        response
    }

    fn content_for(
        &self,
        request: &mut Request<Body>,
    ) -> Result<(&'static str, String), StatusCode> {
        let value = |name| request.headers().get(name).and_then(|value| value.to_str().ok());
        // Another site can give its own name this address, but its requests then carry that name.
        let is_ours = |host: &&str| {
            ["127.0.0.1", "localhost"].iter().any(|own| **host == format!("{own}:{}", self.port))
        };
        let host = value("host").filter(is_ours).ok_or(StatusCode::FORBIDDEN)?;
        let Some(tab) = request.uri().path().strip_prefix("/tab/").map(String::from) else {
            return self.asset_for(request);
        };
        let is_from_the_page = value("origin") == Some(&format!("http://{host}"));
        if !is_from_the_page || !self.is_the_key(value("outflank-key").unwrap_or_default()) {
            return Err(StatusCode::FORBIDDEN);
        }
        let screen = match *request.method() {
            Method::POST => {
                let asked =
                    serde_json::from_slice(&body_of(request)?).or(Err(StatusCode::BAD_REQUEST))?;
                self.tabs.answer(&tab, asked).ok_or(StatusCode::GONE)?
            }
            Method::DELETE => {
                self.tabs.close(&tab);
                String::new()
            }
            _ => return Err(StatusCode::METHOD_NOT_ALLOWED),
        };
        Ok(("application/json", screen))
    }

    fn asset_for(&self, request: &Request<Body>) -> Result<(&'static str, String), StatusCode> {
        let name = match request.uri().path().trim_start_matches('/') {
            "" => "index.html",
            name => name,
        };
        let asset =
            self.assets.iter().find(|asset| asset.name == name && request.method() == Method::GET);
        asset.map(|asset| (asset.kind, asset.text.clone())).ok_or(StatusCode::NOT_FOUND)
    }

    /// It takes as long wherever the first difference is.
    fn is_the_key(&self, given: &str) -> bool {
        let pairs = given.bytes().zip(self.key.bytes());
        given.len() == self.key.len() && pairs.fold(0, |all, (one, other)| all | (one ^ other)) == 0
    }
}

fn body_of(request: &mut Request<Body>) -> Result<Vec<u8>, StatusCode> {
    let length = request.body().len().ok_or(StatusCode::LENGTH_REQUIRED)?;
    if length > LARGEST_REQUEST {
        return Err(StatusCode::PAYLOAD_TOO_LARGE);
    }
    let mut body = Vec::new();
    request.body_mut().read_to_end(&mut body).or(Err(StatusCode::BAD_REQUEST))?;
    Ok(body)
}
