import { BUYERS_PACKET_PATH } from '@cairn/contracts';
import { Icon } from '@cairn/ui';

export function PacketOffer() {
  return (
    <section className="card invitation">
      <h2>Some papers need no wait</h2>
      <p>
        The buyer’s packet has whatever governing documents and recent minutes the association has published.
      </p>
      <p>
        <a className="button" href={BUYERS_PACKET_PATH}>
          <Icon name="download" /> Buyer’s Packet (ZIP)
        </a>
      </p>
    </section>
  );
}
