export const library = `
  alter table content.documents
    add title text,
    add "effectiveOn" date,
    add lineage text,
    drop constraint documents_check,
    add constraint parent_or_library check (
      num_nonnulls("projectId", "meetingNoteId", "announcementId", "eventId", lineage) = 1
      and num_nonnulls(title, "effectiveOn", lineage) in (0, 3)
    );
  create index on content.documents (lineage) where lineage is not null;
`;
