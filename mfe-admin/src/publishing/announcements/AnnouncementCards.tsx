import type { Announcement } from '@cairn/contracts';
import { useState } from 'react';
import { AnnouncementCard } from './AnnouncementCard';
import './announcements.css';

/**
 * Delete asks no question, so a deleted card keeps its place. Otherwise the next card's Delete
 * would slide under the pointer, in time for the second half of a slow double-click.
 */
export function AnnouncementCards({ announcements }: { announcements: Announcement[] }) {
  const [stubs, setStubs] = useState<{ announcement: Announcement; place: number }[]>([]);
  // One that is listed again with a later time has been restored.
  const deleted = stubs.filter(
    ({ announcement: gone }) =>
      !announcements.some(({ id, updatedAt }) => id === gone.id && updatedAt > gone.updatedAt),
  );
  const isDeleted = ({ id }: Announcement) => deleted.some(({ announcement }) => announcement.id === id);

  const shown = announcements.filter((announcement) => !isDeleted(announcement));
  for (const { announcement, place } of deleted) shown.splice(place, 0, announcement);
  if (shown.length === 0) return null;

  return (
    <ul className="records">
      {shown.map((announcement, place) => (
        <AnnouncementCard
          key={announcement.id}
          announcement={announcement}
          isDeleted={isDeleted(announcement)}
          onDeleted={() =>
            setStubs((all) =>
              [
                ...all.filter((stub) => stub.announcement.id !== announcement.id),
                { announcement, place },
              ].sort((a, b) => a.place - b.place),
            )
          }
        />
      ))}
    </ul>
  );
}
