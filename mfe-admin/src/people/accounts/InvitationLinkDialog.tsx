import { fullName, INVITATION_DAYS } from '@cairn/contracts';
import { api, Button, Dialog, QueryState, TextArea, toast, useDialog } from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { useRef } from 'react';
import { invitationsQuery } from './accounts.queries';

function LinkToCopy({ url, onClose }: { url: string; onClose: () => void }) {
  const box = useRef<HTMLTextAreaElement>(null);

  async function copy() {
    box.current?.select();
    try {
      await navigator.clipboard.writeText(url);
      toast({ title: 'Link copied' });
    } catch {
      // Browsers offer no clipboard to a site without HTTPS.
      toast({
        title: 'Please copy it yourself',
        description: 'The link is selected for you.',
        variant: 'calm',
      });
    }
  }

  return (
    <>
      <TextArea name="link" label="Link" value={url} ref={box} rows={5} readOnly />
      <div className="form-actions">
        <Button onClick={() => void copy()}>Copy Link</Button>
        <Button look="outline" onClick={onClose}>
          Done
        </Button>
      </div>
    </>
  );
}

/** Only token hashes are stored, so each opening issues a new link. */
export function InvitationLinkDialog() {
  const { id, close } = useDialog();
  const invitation = useQuery(invitationsQuery).data?.items.find((other) => other.id === id);
  const link = useQuery({
    queryKey: ['admin', 'invitation-link', id],
    async queryFn({ client }) {
      const made = await api('POST /api/admin/invitations/:id/link', { params: { id } });
      void client.invalidateQueries(invitationsQuery);
      return made;
    },
    staleTime: 'static',
    gcTime: 0,
  });

  return (
    <Dialog
      title="Invitation Link"
      description={`Give it to ${invitation ? fullName(invitation) : 'them'} and nobody else: whoever has it can take the account. It works once, within ${INVITATION_DAYS} days.`}
      onClose={close}
    >
      <QueryState query={link} failure="Failed to make a link">
        {({ url }) => <LinkToCopy url={url} onClose={close} />}
      </QueryState>
    </Dialog>
  );
}
