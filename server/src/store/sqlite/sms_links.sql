CREATE TABLE sms_links (
    key     BLOB NOT NULL, -- the keyed hash of a phone number or of a message's id
    room    BLOB NOT NULL,
    term    INTEGER NOT NULL,
    made_at INTEGER NOT NULL,
    PRIMARY KEY (key, room, term)
) STRICT, WITHOUT ROWID;
CREATE INDEX sms_links_of_room ON sms_links (room, term);
