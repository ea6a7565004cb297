export const appearance = `
  alter table content.settings
    add column "logoUrl" text,
    add column "heroImageUrl" text,
    add column "accentColour" text check ("accentColour" ~ '^#[0-9a-f]{6}$');
`;
