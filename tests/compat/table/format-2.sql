-- Format 2. Every later release must open it; never change it.
-- Its push key was made for this sample, and has signed nothing.
PRAGMA application_id = 1752134254;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE actions (
    number INTEGER PRIMARY KEY,
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    step INTEGER NOT NULL,
    player TEXT NOT NULL,
    type TEXT NOT NULL,
    action TEXT NOT NULL,
    UNIQUE (game, step, player, type)
);
INSERT INTO "actions" VALUES(1,'9gabeayd58p8',1,'Ann','play','{"player":"Ann","step":1,"type":"play","card":5}');
INSERT INTO "actions" VALUES(2,'9gabeayd58p8',1,'Zoë','play','{"player":"Zoë","step":1,"type":"play","card":89}');
INSERT INTO "actions" VALUES(3,'9gabeayd58p8',2,'Zoë','play','{"player":"Zoë","step":2,"type":"play","card":8}');
CREATE TABLE alarms (
    game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    due_at REAL NOT NULL
);
CREATE TABLE bot_events (
    number INTEGER PRIMARY KEY,
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    player TEXT NOT NULL,
    event TEXT NOT NULL
);
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    version INTEGER NOT NULL,
    status TEXT NOT NULL,
    changed_at REAL NOT NULL,
    document TEXT NOT NULL
);
INSERT INTO "games" VALUES('9gabeayd58p8',9,'playing',1.79819271387546229367e+09,'{"id":"9gabeayd58p8","listing":{"id":"hornochsen","name":"Hornochsen","min_players":2,"max_players":10,"options":{"rounds":1,"max_score":null,"change_card":false,"row_choice":"player","tactics":false,"draft":false,"both_ends":false},"heads":{"1":1,"2":1,"3":1,"4":1,"5":2,"6":1,"7":1,"8":1,"9":1,"10":3,"11":5,"12":1,"13":1,"14":1,"15":2,"16":1,"17":1,"18":1,"19":1,"20":3,"21":1,"22":5,"23":1,"24":1,"25":2,"26":1,"27":1,"28":1,"29":1,"30":3,"31":1,"32":1,"33":5,"34":1,"35":2,"36":1,"37":1,"38":1,"39":1,"40":3,"41":1,"42":1,"43":1,"44":5,"45":2,"46":1,"47":1,"48":1,"49":1,"50":3,"51":1,"52":1,"53":1,"54":1,"55":7,"56":1,"57":1,"58":1,"59":1,"60":3,"61":1,"62":1,"63":1,"64":1,"65":2,"66":5,"67":1,"68":1,"69":1,"70":3,"71":1,"72":1,"73":1,"74":1,"75":2,"76":1,"77":5,"78":1,"79":1,"80":3,"81":1,"82":1,"83":1,"84":1,"85":2,"86":1,"87":1,"88":5,"89":1,"90":3,"91":1,"92":1,"93":1,"94":1,"95":2,"96":1,"97":1,"98":1,"99":5,"100":3,"101":1,"102":1,"103":1,"104":1}},"options":{"rounds":1,"max_score":null,"change_card":false,"row_choice":"cheapest","tactics":false,"draft":false,"both_ends":false},"clock":null,"seats":[{"name":"Ann","browsers":["66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0","96ee49cd3cf1d7221fe8ef44d43cf684439013967395629e711c843cf986752c"],"bot":null,"heard_at":1798192710.8300583,"has_timed_out":false,"question":null,"has_stand_in":false,"stand_in_steps":[],"missed":null,"last_tap":{"browser":"66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0","step":1,"order":null},"link":null,"handovers":[null]},{"name":"Zoë","browsers":["ecfa7eb5cf455f7f9cc7c491c3f9a563e3c50cd9b3fcb00d6fe0bbaa175104d8"],"bot":null,"heard_at":0,"has_timed_out":false,"question":null,"has_stand_in":true,"stand_in_steps":[1,2],"missed":{"moves":2,"heads":0,"latest":[{"round":1,"type":"play","by":"bot","card":89,"row":null,"heads":0},{"round":1,"type":"play","by":"bot","card":8,"row":null,"heads":0}]},"last_tap":null,"link":null,"handovers":[]}],"pace":"live","version":9,"rematch":null,"invited":[],"host":null,"knocks":[],"handled":["124853db124c2d796936b2e4"],"state":{"format":1,"game":"hornochsen","options":{"rounds":1,"max_score":null,"change_card":false,"row_choice":"cheapest","tactics":false,"draft":false,"both_ends":false},"players":["Ann","Zoë"],"seed":"fddcfacf75295537a7ea05402346a65eff31797ca705340b49766469f1d3b002","round":1,"step":2,"phase":"play","rows":[[80],[88,89],[5],[74]],"hands":{"Ann":[22,23,36,41,61,81,84,90,99],"Zoë":[2,8,15,16,40,57,68,70,73]},"chosen":{"Zoë":8},"revealed":[],"taken":{"Ann":[63],"Zoë":[]},"deck":[1,3,4,6,7,9,10,11,12,13,14,17,18,19,20,21,24,25,26,27,28,29,30,31,32,33,34,35,37,38,39,42,43,44,45,46,47,48,49,50,51,52,53,54,55,56,58,59,60,62,64,65,66,67,69,71,72,75,76,77,78,79,82,83,85,86,87,91,92,93,94,95,96,97,98,100,101,102,103,104],"scores":{"Ann":1,"Zoë":0},"round_scores":[],"resigned":[]},"views":{"Ann":{"format":1,"game":"hornochsen","options":{"rounds":1,"max_score":null,"change_card":false,"row_choice":"cheapest","tactics":false,"draft":false,"both_ends":false},"players":["Ann","Zoë"],"player":"Ann","step":2,"phase":"play","round":1,"rows":[[80],[88,89],[5],[74]],"row_heads":[3,6,2,1],"revealed":[],"taken":{"Ann":[63],"Zoë":[]},"scores":{"Ann":1,"Zoë":0},"round_scores":[],"resigned":[],"chosen_card":null,"hand":[22,23,36,41,61,81,84,90,99],"hand_sizes":{"Ann":9,"Zoë":9},"awaiting":["Ann"],"legal_actions":[{"type":"play","player":"Ann","step":2,"card":22},{"type":"play","player":"Ann","step":2,"card":23},{"type":"play","player":"Ann","step":2,"card":36},{"type":"play","player":"Ann","step":2,"card":41},{"type":"play","player":"Ann","step":2,"card":61},{"type":"play","player":"Ann","step":2,"card":81},{"type":"play","player":"Ann","step":2,"card":84},{"type":"play","player":"Ann","step":2,"card":90},{"type":"play","player":"Ann","step":2,"card":99}],"result":null,"commitment":"c50c9e850fdec6d2e0c3834b7c0fec9267711d5bf54122dbc97a325f782acc49"},"Zoë":{"format":1,"game":"hornochsen","options":{"rounds":1,"max_score":null,"change_card":false,"row_choice":"cheapest","tactics":false,"draft":false,"both_ends":false},"players":["Ann","Zoë"],"player":"Zoë","step":2,"phase":"play","round":1,"rows":[[80],[88,89],[5],[74]],"row_heads":[3,6,2,1],"revealed":[],"taken":{"Ann":[63],"Zoë":[]},"scores":{"Ann":1,"Zoë":0},"round_scores":[],"resigned":[],"chosen_card":8,"hand":[2,8,15,16,40,57,68,70,73],"hand_sizes":{"Ann":9,"Zoë":9},"awaiting":["Ann"],"legal_actions":[],"result":null,"commitment":"c50c9e850fdec6d2e0c3834b7c0fec9267711d5bf54122dbc97a325f782acc49"}},"spectator_view":{"format":1,"game":"hornochsen","options":{"rounds":1,"max_score":null,"change_card":false,"row_choice":"cheapest","tactics":false,"draft":false,"both_ends":false},"players":["Ann","Zoë"],"player":null,"step":2,"phase":"play","round":1,"rows":[[80],[88,89],[5],[74]],"row_heads":[3,6,2,1],"revealed":[],"taken":{"Ann":[63],"Zoë":[]},"scores":{"Ann":1,"Zoë":0},"round_scores":[],"resigned":[],"chosen_card":null,"hand":[],"hand_sizes":{"Ann":9,"Zoë":9},"awaiting":["Ann"],"legal_actions":[],"result":null,"commitment":"c50c9e850fdec6d2e0c3834b7c0fec9267711d5bf54122dbc97a325f782acc49"},"last_turn":[{"type":"cards_revealed","plays":[{"player":"Ann","card":5},{"player":"Zoë","card":89}]},{"type":"row_taken","player":"Ann","row":2,"cards":[63],"heads":1,"reason":"no_fit"},{"type":"card_placed","player":"Ann","card":5,"row":2,"side":"right"},{"type":"card_placed","player":"Zoë","card":89,"row":1,"side":"right"}],"shown_at":1798192717.6851006,"waiting_since":1798192717.6851006,"deadline":null}');
CREATE TABLE seats (
    browser TEXT NOT NULL,
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    PRIMARY KEY (game, browser)
);
INSERT INTO "seats" VALUES('66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','9gabeayd58p8');
INSERT INTO "seats" VALUES('96ee49cd3cf1d7221fe8ef44d43cf684439013967395629e711c843cf986752c','9gabeayd58p8');
INSERT INTO "seats" VALUES('ecfa7eb5cf455f7f9cc7c491c3f9a563e3c50cd9b3fcb00d6fe0bbaa175104d8','9gabeayd58p8');
CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO "settings" VALUES('push_key','"-----BEGIN PRIVATE KEY-----\nMIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQgxEeESiY//5rfQEZu\nGgdOT3X6RqZayyfi3vdJVmmhQgahRANCAARFjq/7aFlO9ZgdQOICizRT1QohFcgj\nZ6244Ey99tlWrhFu4Q/hp/ajdWoLiI5R3sl7AIOtAZAf6hA5yI+IB773\n-----END PRIVATE KEY-----\n"');
INSERT INTO "settings" VALUES('time','[1798192709.2124035,1798192709.2124035]');
CREATE TABLE subscriptions (
    browser TEXT PRIMARY KEY,
    endpoint TEXT NOT NULL UNIQUE,
    p256dh TEXT NOT NULL,
    auth TEXT NOT NULL,
    site TEXT NOT NULL
);
CREATE INDEX games_by_age ON games (changed_at);
CREATE INDEX seats_by_browser ON seats (browser);
CREATE INDEX bot_events_by_player ON bot_events (game, player);
CREATE INDEX alarms_by_time ON alarms (due_at);
COMMIT;
