//! Reading a small file from the web, with the client that iroh brings anyway.

use std::io::{self, ErrorKind};
use std::time::Duration;

use iroh::tls::CaTlsConfig;

use crate::{relay, root_cause};

const PATIENCE: Duration = Duration::from_secs(20);

/// The file at an `https://` or `http://` address, unless it is longer than `limit` bytes. It blocks meanwhile.
pub fn fetch(url: &str, limit: usize) -> io::Result<Vec<u8>> {
    let plain = |error: reqwest::Error| io::Error::other(root_cause(&error));
    let url = reqwest::Url::parse(url).map_err(io::Error::other)?;
    let tls = CaTlsConfig::embedded().client_config(iroh_relay::tls::default_provider())?;
    let client =
        reqwest::Client::builder().tls_backend_preconfigured(tls).timeout(PATIENCE).user_agent("oxops");
    // It would follow a redirection to `http://`.
    let client = client.https_only(url.scheme() == "https");
    let client = if relay::loopback(url.host_str()).is_some() { client.no_proxy() } else { client };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let file = runtime.block_on(async {
        let mut response = client.build().map_err(plain)?.get(url).send().await.map_err(plain)?;
        if !response.status().is_success() {
            return Err(io::Error::other(format!("the site answers {}", response.status())));
        }
        let mut file = Vec::new();
        while let Some(piece) = response.chunk().await.map_err(plain)? {
            if file.len() + piece.len() > limit {
                return Err(io::Error::new(
                    ErrorKind::FileTooLarge,
                    format!("it is longer than {limit} bytes"),
                ));
            }
            file.extend_from_slice(&piece);
        }
        Ok(file)
    });
    // Dropping it would wait for a name server that does not answer, however long that takes.
    runtime.shutdown_background();
    file
}
