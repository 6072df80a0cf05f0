-- A database as release 1.0 wrote it. Every later release must open it, so never edit this file.
COMMENT ON SCHEMA public IS '';
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.bests (
    name text NOT NULL,
    game text NOT NULL,
    rules integer NOT NULL,
    period text NOT NULL,
    entry_id bigint NOT NULL,
    score integer NOT NULL,
    starts_at bigint NOT NULL,
    ends_at bigint NOT NULL
);
CREATE TABLE public.entries (
    id bigint NOT NULL,
    nonce text NOT NULL,
    game text NOT NULL,
    rules integer NOT NULL,
    name text NOT NULL,
    score integer NOT NULL,
    saved_at bigint NOT NULL,
    removed boolean NOT NULL,
    seed bigint NOT NULL,
    inputs bytea NOT NULL
);
CREATE SEQUENCE public.entries_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.entries_id_seq OWNED BY public.entries.id;
CREATE TABLE public.post_counts (
    minute bigint NOT NULL,
    address text NOT NULL,
    posts integer NOT NULL
);
ALTER TABLE ONLY public.entries ALTER COLUMN id SET DEFAULT nextval('public.entries_id_seq'::regclass);
INSERT INTO public.alembic_version VALUES ('0001');
INSERT INTO public.bests VALUES ('Zoë', 'defend', 1, 'all', 1, 1760, 0, 4611686018427387904);
INSERT INTO public.bests VALUES ('Zoë', 'defend', 1, 'day', 1, 1760, 0, 1800077400);
INSERT INTO public.bests VALUES ('李', 'invaders', 1, 'all', 2, 960, 0, 4611686018427387904);
INSERT INTO public.bests VALUES ('李', 'invaders', 1, 'day', 2, 960, 0, 1800078400);
INSERT INTO public.entries VALUES (1, '7ebdb96ae1530693637f7d3a882536cc', 'defend', 1, 'Zoë', 1760, 1799991000, false, 4294967295, '\x789c3554dbad4331085b888ff026b354dd7f8d6b9c5ea995e293008e31f97cf48e4ca5449daf7cbc072b95e901ca0452897080761cdcbfed56970385a4025cc5b9487182fd8adfc55acf7d41d85da8069826a39b436dab79e2f8223f2a15c85f8b626bfb9136a201a70851f2d2d4cd51a2e4a2b5b454250fab54f6b2445a72a8bed25912cd328d323d251d8cedadd121ad3c0c6660b8840f61a0d091302502bdc83dcfcdcbcb9dfd0468c7a0a2bbe831c2b814a52709bb250da5e3c18bdd1b52b3da1aeef55291b2d971b9864c4564bb44a6d38448acb68c59d6976d6e38777dc011e14f1a8bd39b463482d0a1c55cb1972a12305c4c492aa1638344935356e3e2c814649108d3cd462dac7497d0e29045d302e28f7f4336850fc219da0d13a13fda84730e7c9352afce40462881528bae6eb7a0e490f005bbd86cc3c417f41c0db120ff8b389d866d36b11fdb257c6849b8a242bbc7c2f58c283aa86cad2b2eabdb2e3accb50c5e4bb17cbb309c0eac7997061282232ce49768a56888aacbc27d9d18f3bb9e3b34def062e3ddeb603962348d07bdba2de3e1ed9c62c67ea98271e802c5f0d4f30a0d3926142e285041584873d1a366283410cd554b095136ad7efdf11d82b42b550c6d38c4077f8ea9b7aba02de29c605ffd1d4d8a4b8e8d06396caf8fd4fa14bcff851bec84c24387a9a6d13bf8c2fa41108409255fe6edaee1b5c997ea42aac4a737a97ef73d48156a1ee7e47b01b81907135d789a82ef431c0cb9e17e187642089760526f772d9f9b7c94706704c3770f112e1ee82dde9f85065f98d76f086043c3121750866228400f9ffac1ad03dd9d17887db362e5e12c62fad15c0cb6f202689028eeaff45f506fa8537c78f0c0185a009ac5b28189dec976b7eff70f15573915');
INSERT INTO public.entries VALUES (2, 'a430dd6c363ba52cf1df2c69014a16c0', 'invaders', 1, '李', 960, 1799992000, false, 0, '\x789c3d55c99543210c6b2807bce35af2a6ff3606909c4b620bb0bcffef777df2eff3f58fdf5f2af1d1f317eb81a2eba962f2745dd075c9bbadb2a12b8ce8b122efbf3e71ffc3806f58d75defbe2d7db8d1be29ec5b524fd8b70c3a47ef56411f6f1df6fdd8bf7cdef1f863ed8707ed87524ff817d94fcf053d97bdf7a9d40dfea7230f49fbd98ef3ce8717ef97e15ed1ff4ac4b799af2d38dfcccf667ef7a6bec1b71b796c055f2b783aa927f8bb704f16098e604448212bf04616937f0458935bd684d04472901456de69599daf6e118134aa23b6f6b407ea24f66b182d224cb94c2dc5c7673fcf9f1dd720628cc287cbc7e729e5110caf623c0c76814c798fe0883d8aa4c90e3af1295ea5d0c31c3be94a64d87313a9612f1d64b8aa382b53ec23b03a53ee2324fcd9b1793445b9a57f484f516ed19f9d9e6c34db4a6efd398733882b31594b92478ebaeb0ac130aedc44188e0afbeb08863b62c123c6a5d309fa1bfa6388c88cb9b2c754b38854f1ce9e3bec6d550e8ddab0db19cb77c7ac7934ec96c93ba5b35af8cad720dc02476878e8c128a67fd4d9ab1aec558dd36c405c89388aa2c13c1f817b6b1684a690fdf60f8e26cf19c13bc9d87362cf1db853c7e787943411965b6f473dd29a2454ce51158fa670d363ba8f1bd8a8cad8377795ce52d1dd0aae5e0de4b6161067dddb99b1e9b12360beb42787dd856dbcc4b9be8dfb799aed08e84c5b7b9033b997c284cbd584dbd284ebd584936bb37f8ec02fc4991922dc00a61ce1f3b1087e354c8978f30e633f8280e28401e4eea887982991f1793692b92076731bc419bb2763f79a57c3757bec59be3df690db63409c5c114d247f9f3a86733f3ef8e8e920c62464300959426448b399e75a18bd33284ec485486c2215440aad6ed3487697d5a3d84a8a6d9b4830cfb3b5aca7823d5c3d5c3d5c3d5cbd7f1f6f70f912e1675cef30fefd030474f6c5');
INSERT INTO public.entries VALUES (3, '66ee2652e952c1ec964b8bc6ceff8a35', 'defend', 1, '', 220, 1799993000, true, 0, '\x');
INSERT INTO public.post_counts VALUES (29999883, '127.0.0.1', 1);
SELECT pg_catalog.setval('public.entries_id_seq', 3, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.bests
    ADD CONSTRAINT bests_pkey PRIMARY KEY (name, game, rules, period, entry_id);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.post_counts
    ADD CONSTRAINT post_counts_pkey PRIMARY KEY (minute, address);
CREATE INDEX bests_by_end ON public.bests USING btree (ends_at);
CREATE INDEX bests_in_order ON public.bests USING btree (game, rules, period, score DESC, entry_id);
CREATE INDEX entries_by_name ON public.entries USING btree (name, game, rules, saved_at);
CREATE UNIQUE INDEX entries_by_nonce ON public.entries USING btree (nonce);
