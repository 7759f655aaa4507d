CREATE TABLE own_roles (
    server_id bigint PRIMARY KEY REFERENCES servers ON DELETE CASCADE,
    role_id bigint NOT NULL
);
