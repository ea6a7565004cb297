import { Dialog, toast } from '@cairn/ui';
import type { Profile } from '../members/members.queries';
import { ContactForm } from './ContactForm';
import { SENT, sentTo } from './send-message';

export function ContactDialog({ member, onClose }: { member: Profile; onClose: () => void }) {
  function thank(recipientId?: string) {
    onClose();
    toast({ title: SENT, description: sentTo(recipientId && member.name) });
  }

  return (
    <Dialog title={`Contact ${member.name}`} description={member.position} onClose={onClose}>
      <ContactForm memberId={member.id} onSent={thank} />
    </Dialog>
  );
}
