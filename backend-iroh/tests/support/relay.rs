//! A relay for tests: iroh's own, with a certificate that is made on the spot.

use std::net::SocketAddr;
use std::sync::Arc;

use iroh_relay::defaults::DEFAULT_RELAY_QUIC_PORT;
use iroh_relay::server::{CertConfig, QuicConfig, RelayConfig, Server, ServerConfig, TlsConfig};
use rustls::pki_types::PrivatePkcs8KeyDer;
use tokio::runtime::Runtime;

/// It serves until it is dropped, and then breaks every connection.
pub(crate) struct Relay {
    pub(crate) url: String,
    /// The text of a PEM file.
    pub(crate) certificate: String,
    _server: Server,
    _runtime: Runtime,
}

impl Relay {
    /// Off the loopback address it also tells each machine its public address.
    pub(crate) fn start(address: SocketAddr) -> Self {
        let (ip, key) = (address.ip(), rcgen::KeyPair::generate().unwrap());
        let mut claims = rcgen::CertificateParams::new([ip.to_string()]).unwrap();
        // As `openssl req -x509` has it.
        claims.is_ca = rcgen::IsCa::Ca(rcgen::BasicConstraints::Unconstrained);
        let certificate = claims.self_signed(&key).unwrap();
        let server_config = rustls::ServerConfig::builder_with_provider(iroh_relay::tls::default_provider())
            .with_safe_default_protocol_versions()
            .unwrap()
            .with_no_client_auth()
            .with_single_cert(
                vec![certificate.der().clone()],
                PrivatePkcs8KeyDer::from(key.serialize_der()).into(),
            )
            .unwrap();
        let mut relay = RelayConfig::new((ip, 0));
        relay.tls = Some(TlsConfig::new(address, CertConfig::Manual { server_config }));
        (relay.key_cache_capacity, relay.access) = (Some(64), Arc::new(iroh_relay::server::AllowAll));
        let mut config = ServerConfig::default();
        config.relay = Some(relay);
        config.quic = (!ip.is_loopback()).then(|| QuicConfig::new((ip, DEFAULT_RELAY_QUIC_PORT)));
        let runtime =
            tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let server = runtime.block_on(Server::spawn(config)).unwrap();
        let url = format!("https://{}", server.https_addr().unwrap());
        Self { url, certificate: certificate.pem(), _server: server, _runtime: runtime }
    }
}
