//! Datagrams that cross routers and reach browsers, through iroh.
