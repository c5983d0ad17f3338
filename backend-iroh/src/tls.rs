//! Trusting a private relay.

use std::io::{self, ErrorKind};
use std::sync::Arc;

use iroh::tls::CaTlsConfig;
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::{DigitallySignedStruct, Error, SignatureScheme};

/// The usual authorities, and the certificates in a PEM file, whether they are an authority's or a relay's own.
pub(crate) fn trusting(pem: Option<&[u8]>) -> io::Result<CaTlsConfig> {
    let Some(pem) = pem else { return Ok(CaTlsConfig::embedded()) };
    let pem = pem.strip_prefix("\u{feff}".as_bytes()).unwrap_or(pem);
    let pinned: Vec<_> = CertificateDer::pem_slice_iter(pem).collect::<Result<_, _>>().unwrap_or_default();
    if pinned.is_empty() {
        return Err(io::Error::new(
            ErrorKind::InvalidData,
            "expected a PEM file, with `-----BEGIN CERTIFICATE-----`",
        ));
    }
    Ok(CaTlsConfig::custom_server_cert_verifier(Arc::new(move |provider| {
        let usual =
            CaTlsConfig::embedded().with_extra_roots(pinned.clone()).server_cert_verifier(provider)?;
        Ok(Arc::new(Pinned { pinned: pinned.clone(), usual }))
    })))
}

/// What is wrong with a certificate, if that is why a handshake failed.
pub(crate) fn certificate_fault(error: &io::Error) -> Option<String> {
    match error.get_ref()?.downcast_ref::<Error>()? {
        Error::InvalidCertificate(fault) => Some(fault.to_string()),
        _ => None,
    }
}

/// `openssl req -x509` marks what it makes as an authority's, which the usual check refuses from a server. One that
/// the user has named needs no check but that the server holds its key.
#[derive(Debug)]
struct Pinned {
    pinned: Vec<CertificateDer<'static>>,
    usual: Arc<dyn ServerCertVerifier>,
}

impl ServerCertVerifier for Pinned {
    fn verify_server_cert(
        &self,
        own: &CertificateDer,
        chain: &[CertificateDer],
        name: &ServerName,
        ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        if self.pinned.iter().any(|pinned| pinned[..] == own[..]) {
            return Ok(ServerCertVerified::assertion());
        }
        self.usual.verify_server_cert(own, chain, name, ocsp, now)
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        own: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        self.usual.verify_tls12_signature(message, own, signature)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        own: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        self.usual.verify_tls13_signature(message, own, signature)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.usual.supported_verify_schemes()
    }
}
