import {
  DAYS_TO_CONFIRM,
  describeChoices,
  lotRoles,
  subscriberStatuses,
  topics,
  type Subscriber,
  type SubscriberStatus,
} from '@cairn/contracts';
import { api, Badge, Button, useDialog, useSettings, type BadgeTone } from '@cairn/ui';
import { useSave } from '@cairn/ui/editing';
import { Link } from 'react-router-dom';
import { DeleteDialog } from '../../core/frame/DeleteDialog';
import { PhoneLink } from '../../core/frame/PhoneLink';
import { RecordButtons } from '../../core/frame/RecordButtons';
import { MergeResident } from './MergeResident';

const MAX_LOTS = 6;

const TONES: Record<SubscriberStatus, BadgeTone> = {
  subscribed: 'secondary',
  pending: 'outline',
  unsubscribed: 'outline',
  refused: 'destructive',
  'paper-only': 'caution',
  shared: 'secondary',
  'no-email': 'caution',
};

/** Lists only what differs from the default: everything, sent at once. */
function describeInterests(resident: Subscriber) {
  if (resident.status === 'unsubscribed') return '';
  if (resident.status === 'pending') return `Dropped unless they confirm within ${DAYS_TO_CONFIRM} days`;
  const words = describeChoices(resident);
  const isMailed = resident.status === 'subscribed' || resident.status === 'refused';
  return [
    resident.neighbourhoods.length > 0 && words.Neighborhoods,
    isMailed && resident.topics.length < Object.keys(topics).length && `${words.Topics} only`,
    isMailed && resident.frequency === 'weekly' && 'Weekly',
  ]
    .filter(Boolean)
    .join(' · ');
}

function Refused({ resident: { id, address, phone }, about }: { resident: Subscriber; about: string }) {
  const { mutate, isPending } = useSave({
    run: (_, api) =>
      api('PUT /api/admin/subscribers/:id', { params: { id }, body: { status: 'subscribed' } }),
    success: 'The next email will go to this address again',
  });
  return (
    <div className="notice notice-with-action">
      <p>
        Their mail server refused this address. Check the spelling, or ask them for a new one.{' '}
        {(address ?? phone)
          ? 'Until then they are on the call list and the address labels.'
          : 'Add a phone or a mailing address, or nobody can reach them.'}
      </p>
      <Button look="quiet" about={about} isBusy={isPending} onClick={() => mutate()}>
        Use It Again
      </Button>
    </div>
  );
}

export function ResidentRow({ resident }: { resident: Subscriber }) {
  const { id, name, email, unusableEmail, address, propertyAddress, phone, otherPhone, status } = resident;
  const title = name ?? email ?? '';
  const interests = describeInterests(resident);
  const dialog = useDialog();
  const { hasLots } = useSettings();

  return (
    <li>
      <div className="list-row">
        <div className="row">
          <h2>{title}</h2> <Badge tone={TONES[status]}>{subscriberStatuses[status]}</Badge>
        </div>
        <p className="row">
          {name && email && <span>{email}</span>}
          {phone && <PhoneLink to={phone} />}
          {resident.textAlerts && (
            <Badge tone="outline">{resident.isLandline ? 'Alerts by call' : 'Alerts by text'}</Badge>
          )}
          {otherPhone && (
            <span>
              <PhoneLink to={otherPhone} />
            </span>
          )}
          {address && <span>{address.replaceAll('\n', ', ')}</span>}
        </p>
        {resident.lots.length > 0 && (
          <p className="row">
            {resident.lots.slice(0, MAX_LOTS).map((lot) => (
              <Link key={lot.id + lot.role} to={`/admin/lots/${lot.id}`}>
                {`${lotRoles[lot.role]} of lot ${lot.number}`}
              </Link>
            ))}
            {resident.lots.length > MAX_LOTS && (
              <Link
                to={`/admin/lots?search=${encodeURIComponent(title)}`}
              >{`All ${resident.lots.length} lots`}</Link>
            )}
          </p>
        )}
        {propertyAddress && propertyAddress !== address && (
          <p className="muted">{`Property: ${propertyAddress.replaceAll('\n', ', ')}`}</p>
        )}
        {unusableEmail && <p className="muted">{`The imported email, “${unusableEmail}”, is not valid.`}</p>}
        {interests && <p className="muted">{interests}</p>}
      </div>
      <RecordButtons id={id} about={title}>
        <Button look="quiet" icon="people" about={title} onClick={() => dialog.open('merge', id)}>
          Merge
        </Button>
      </RecordButtons>
      {dialog.name === 'merge' && dialog.id === id && <MergeResident resident={resident} />}
      {status === 'refused' && <Refused resident={resident} about={title} />}
      <DeleteDialog
        id={id}
        title="Delete Resident"
        question="Their details will be deleted for good. This cannot be undone."
        subject={title}
        run={() => api('DELETE /api/admin/subscribers/:id', { params: { id } })}
        success="Resident deleted successfully"
        failure="Failed to delete resident"
      >
        {hasLots && <p>An owner cannot be deleted. A past owner’s name stays in the history of their lot.</p>}
        {email && (
          <p>
            {status === 'unsubscribed'
              ? 'They stay unsubscribed, even if an import lists them again.'
              : 'If they only want no more email, edit them and choose Unsubscribed. Then no import can subscribe them again.'}
          </p>
        )}
      </DeleteDialog>
    </li>
  );
}
