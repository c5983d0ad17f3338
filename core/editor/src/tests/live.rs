use oxops_net::{Client, Options, Server};
use oxops_port::clock::{Clock, ManualClock};
use oxops_port::datagram::{MemoryNetwork, Network};

use super::*;
use crate::workspace::live::{self, Live};
use crate::workspace::{Login, Request};

#[test]
fn two_attached_editors_see_each_others_edits_and_undos() {
    let (disk, clock) = (disk(), ManualClock::default());
    let (network, library) =
        (MemoryNetwork::new(clock.clone(), 7), library(Arc::new(disk.clone()), Some("/game")));
    Author::from_template(&disk, "A yard with a guard").save_as("yard");
    let mut options = Options::default();
    options.admin_secret = "sesame".into();
    let (socket, missions) = (
        network.bind(([127, 0, 0, 1], 7460).into()).unwrap(),
        vec![library.load("/home/addon/yard.mif").unwrap().into()],
    );
    let mut server = Server::new(
        socket,
        missions,
        options,
        library.clone(),
        Arc::new(MemoryFiles::default()),
        clock.now(),
    )
    .unwrap();
    let mut admins = [(); 2].map(|()| {
        let (author, join) =
            (Author::new(), live::join(&Login { secret: "sesame".into(), ..Login::default() }));
        let storage = Arc::new(MemoryFiles::default());
        let client = Client::connect(
            Arc::new(network.clone()),
            server.address(),
            join,
            library.clone(),
            storage,
            clock.now(),
        );
        (Live::new(client.unwrap(), "here".into(), &author.workspace), author)
    });
    let mut run = |admins: &mut [(Live, Author); 2]| {
        for _ in 0..200 {
            clock.sleep(oxops_sim::TICK);
            server.update(clock.now());
            admins.iter_mut().for_each(|(live, author)| {
                assert!(live.update(&mut author.workspace, clock.now()), "{:?}", author.workspace.dialog)
            });
        }
        admins
            .each_ref()
            .map(|(_, author)| (author.mission().blocks.blocks.len(), author.mission().points.points.len()))
    };

    assert_eq!(run(&mut admins), [(9, 8); 2]);
    admins[0]
        .1
        .take(ToolKind::Draw)
        .set_tool("Block", "Block")
        .drag([0.0, 0.0], [20.0, 0.0])
        .place("Human", [40.0, 40.0]);
    assert_eq!(run(&mut admins), [(10, 9); 2]);
    admins[0].1.act(Action::Undo).act(Action::Undo);
    assert_eq!(run(&mut admins), [(9, 8); 2]);

    let warnings = |author: &Author| {
        let is_warning =
            |request: &&Request| matches!(request, Request::Notify(text) if text.contains("not sent"));
        author.workspace.requests.iter().filter(is_warning).count()
    };
    assert_eq!(warnings(&admins[0].1), 0);
    admins[0].1.place("Crystal", [-80.0, 0.0]);
    admins[1].1.place("Human", [40.0, 40.0]);
    assert_eq!(run(&mut admins), [(9, 9); 2]);
    let author = &admins[0].1;
    assert_eq!((warnings(author), author.mission().sidecar.crystals.len()), (1, 1));
    assert!(author.workspace.has_changes());
}
