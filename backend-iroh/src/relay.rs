//! An endpoint, and the watch on its relay.

use std::io::{self, ErrorKind};
use std::net::IpAddr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use iroh::endpoint::{Builder, QuicTransportConfig, presets};
use iroh::{Endpoint, NetReportConfig, RelayConfig, RelayMode, RelayUrl, SecretKey, Watcher};
use iroh_relay::client::{ClientBuilder, ConnectError, DialError};
use n0_future::future::{or, pending};
use n0_future::time::sleep;
use oxops_port::datagram::Reach;

use crate::background::{LINGER, Stop};
use crate::{lock, root_cause};

/// While there is no relay: how long before the first question why, and between the next ones.
const FIRST_PROBE: Duration = Duration::from_millis(500);
const PROBE_EVERY: Duration = Duration::from_secs(3);
/// A question has ten seconds, in this many naps. In a browser a slow frame holds up the answer, and costs one nap.
const PROBE_PATIENCE: (u32, Duration) = (100, Duration::from_millis(100));
/// A browser has no public address to learn and hosts nothing, so iroh picks no home relay there, and a page needs
/// leave for nothing but WebSockets. Our own questions are then all that is known of the relay.
const HAS_HOME: bool = !cfg!(target_family = "wasm");
const PROBE_SELDOM: Duration = Duration::from_secs(20);
const NO_ANSWER: &str = "no answer";
/// The bytes of datagrams that wait in a connection, each way. The oldest make room.
const BUFFER_BYTES: usize = 256 << 10;

/// What is known of the relay.
pub(crate) struct Standing {
    pub(crate) reach: Reach,
    /// The first that answered. It is kept from then on, since invites name it.
    pub(crate) home: Option<RelayUrl>,
}

/// The relays that an endpoint may choose from.
pub(crate) struct Relays {
    configs: Vec<Arc<RelayConfig>>,
    #[cfg(not(target_family = "wasm"))]
    trust: iroh::tls::CaTlsConfig,
    pub(crate) standing: Arc<Mutex<Standing>>,
}

pub(crate) fn parse(url: &str) -> io::Result<RelayUrl> {
    let parsed = url.parse::<RelayUrl>().ok().filter(|url| matches!(url.scheme(), "https" | "http"));
    parsed.ok_or_else(|| io::Error::new(ErrorKind::InvalidInput, format!("{url:?} is no relay's address")))
}

/// The loopback address, if that is where a URL's host is.
pub(crate) fn loopback(host: Option<&str>) -> Option<IpAddr> {
    match host? {
        "localhost" => Some([127, 0, 0, 1].into()),
        host => host.trim_matches(['[', ']']).parse().ok().filter(IpAddr::is_loopback),
    }
}

impl Relays {
    #[cfg_attr(target_family = "wasm", expect(unused_variables, reason = "a browser decides whom to trust"))]
    pub(crate) fn new(relay: Option<&str>, certificate: Option<&[u8]>) -> io::Result<Self> {
        let configs = match relay.map(parse).transpose()? {
            // It has no public address to tell us of.
            Some(url) if loopback(url.host_str()).is_some() => vec![Arc::new(RelayConfig::new(url, None))],
            Some(url) => vec![Arc::new(url.into())],
            None => RelayMode::Default.relay_map().relays(),
        };
        Ok(Self {
            configs,
            #[cfg(not(target_family = "wasm"))]
            trust: crate::tls::trusting(certificate)?,
            standing: Arc::new(Mutex::new(Standing { reach: Reach::Starting, home: None })),
        })
    }

    fn builder(&self) -> io::Result<Builder> {
        let transport = QuicTransportConfig::builder()
            .max_concurrent_bidi_streams(0_u8.into())
            .max_concurrent_uni_streams(1_u8.into())
            .stream_receive_window(1024_u16.into())
            .datagram_receive_buffer_size(Some(BUFFER_BYTES))
            .datagram_send_buffer_size(BUFFER_BYTES);
        let mut probes = NetReportConfig::default();
        (probes.captive_portal_check, probes.https_probes) = (false, HAS_HOME);
        let builder = Endpoint::builder(presets::Minimal)
            .relay_mode(RelayMode::Custom(self.configs.iter().cloned().collect()))
            .transport_config(transport.build())
            .net_report_config(probes);
        #[cfg(not(target_family = "wasm"))]
        let builder = {
            // By default iroh would ask public name servers too.
            let resolver = iroh::dns::DnsResolver::builder().with_system_defaults().disable_fallback();
            let builder = builder.ca_tls_config(self.trust.clone()).dns_resolver(resolver.build());
            // Only this computer can reach such a relay, so nothing else needs to reach us.
            match loopback(self.configs[0].url.host_str()) {
                Some(own) => builder.clear_ip_transports().bind_addr((own, 0)).map_err(io::Error::other)?,
                None => builder,
            }
        };
        Ok(builder)
    }

    /// Opens an endpoint, and does `work` with it until told to stop.
    pub(crate) async fn run(self, key: SecretKey, stop: Stop, work: impl AsyncFnOnce(Endpoint)) {
        let bound = async { self.builder()?.secret_key(key).bind().await.map_err(io::Error::other) };
        let endpoint = match bound.await {
            Ok(endpoint) => endpoint,
            Err(error) => return self.report(Reach::RelayDown(root_cause(&error))),
        };
        let stopped = async {
            let _ = stop.await;
            sleep(LINGER).await;
        };
        or(stopped, or(self.watch(&endpoint), work(endpoint.clone()))).await;
        endpoint.close().await;
    }

    fn report(&self, reach: Reach) {
        lock(&self.standing).reach = reach;
    }

    async fn watch(&self, endpoint: &Endpoint) {
        let mut homes = endpoint.home_relay_status();
        loop {
            let home = homes.get().into_iter().find(|home| home.is_connected());
            if let Some(home) = &home {
                for other in self.configs.iter().filter(|other| other.url != *home.url()) {
                    endpoint.remove_relay(&other.url).await;
                }
                *lock(&self.standing) = Standing { reach: Reach::AtRelay, home: Some(home.url().clone()) };
            }
            let has_changed = async {
                while homes
                    .updated()
                    .await
                    .is_ok_and(|it| it.iter().any(|it| it.is_connected()) == home.is_some())
                {}
            };
            or(has_changed, async {
                if home.is_some() { pending().await } else { self.find_out_why(endpoint).await }
            })
            .await;
        }
    }

    /// iroh keeps trying in silence, so the relay is asked on a connection of our own, for the error's sake.
    async fn find_out_why(&self, endpoint: &Endpoint) {
        sleep(FIRST_PROBE).await;
        loop {
            let (home, before) = {
                let standing = lock(&self.standing);
                (standing.home.clone(), standing.reach.clone())
            };
            let mut outcome = Reach::Starting;
            for config in self.configs.iter().filter(|it| home.as_ref().is_none_or(|home| it.url == *home)) {
                let answer = async || match probe(endpoint, config.url.clone()).await {
                    Ok(()) if HAS_HOME => Reach::Starting,
                    Ok(()) => Reach::AtRelay,
                    Err(error) => blame(&error),
                };
                outcome = with_a_second_try(async || or(answer(), silence()).await).await;
                if outcome == Reach::Starting {
                    if before != Reach::Starting {
                        // It is back. This has iroh look again at once.
                        endpoint.insert_relay(config.url.clone(), Arc::clone(config)).await;
                    }
                    break;
                }
            }
            let pause = if outcome == Reach::AtRelay { PROBE_SELDOM } else { PROBE_EVERY };
            self.report(outcome);
            sleep(pause).await;
        }
    }
}

/// iroh gives a TCP connection only 1.5 s, which a slow line or a busy machine can miss once.
async fn with_a_second_try(mut ask: impl AsyncFnMut() -> Reach) -> Reach {
    match ask().await {
        Reach::RelayDown(_) => ask().await,
        answer => answer,
    }
}

async fn silence() -> Reach {
    for _ in 0..PROBE_PATIENCE.0 {
        sleep(PROBE_PATIENCE.1).await;
    }
    Reach::RelayDown(NO_ANSWER.to_owned())
}

#[cfg(not(target_family = "wasm"))]
async fn probe(endpoint: &Endpoint, url: RelayUrl) -> Result<(), ConnectError> {
    let Ok(resolver) = endpoint.dns_resolver().cloned() else { return Ok(()) };
    let client = ClientBuilder::new(url, SecretKey::generate(), resolver);
    client.tls_client_config(endpoint.tls_config().clone()).connect().await.map(drop)
}

#[cfg(target_family = "wasm")]
async fn probe(_: &Endpoint, url: RelayUrl) -> Result<(), ConnectError> {
    ClientBuilder::new(url, SecretKey::generate()).connect().await.map(drop)
}

fn blame(error: &ConnectError) -> Reach {
    #[cfg(not(target_family = "wasm"))]
    if let ConnectError::Tls { source, .. } = error
        && let Some(fault) = crate::tls::certificate_fault(source)
    {
        return Reach::RelayUntrusted(fault);
    }
    let is_late = matches!(error, ConnectError::Dial { source: DialError::Timeout { .. }, .. });
    Reach::RelayDown(if is_late { NO_ANSWER.to_owned() } else { root_cause(error) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_relay_is_down_only_once_it_has_failed_twice() {
        let runtime = tokio::runtime::Builder::new_current_thread().build().unwrap();
        let late = Reach::RelayDown(NO_ANSWER.to_owned());
        for second in [Reach::AtRelay, late.clone()] {
            let mut answers = [late.clone(), second.clone()].into_iter();
            assert_eq!(runtime.block_on(with_a_second_try(async || answers.next().unwrap())), second);
        }
    }
}
