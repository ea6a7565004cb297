import { Button, Section, useSettings } from '@cairn/ui';
import { useSave } from '@cairn/ui/editing';

export function PaperForAll() {
  const { isNoticeByPaper } = useSettings();
  const save = useSave({
    run: (_, api) => api('PUT /api/admin/settings', { body: { isNoticeByPaper: !isNoticeByPaper } }),
    success: 'Saved, for notices given from now on',
    failure: 'Failed to save it',
  });
  return (
    <Section title="Email or Paper">
      <div className="card">
        <p>
          {isNoticeByPaper
            ? 'Every lot gets a letter. Email only supplements it, even for owners who have consented.'
            : 'Owners who have consented get notice by email, and all others by letter. If your bylaws or your state require paper, send every lot a letter.'}
        </p>
        <div className="row">
          <Button look="outline" isBusy={save.isPending} onClick={() => save.mutate()}>
            {isNoticeByPaper ? 'Allow Notice by Email' : 'Use Paper for Every Lot'}
          </Button>
        </div>
      </div>
    </Section>
  );
}
