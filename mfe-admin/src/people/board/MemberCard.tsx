import { termYears, type BoardMember } from '@cairn/contracts';
import { api, Avatar, Badge, EmailLink, Facts } from '@cairn/ui';
import { DeleteDialog } from '../../core/frame/DeleteDialog';
import { PhoneLink } from '../../core/frame/PhoneLink';
import { MoveButton } from '../../core/frame/MoveButton';
import { RecordButtons } from '../../core/frame/RecordButtons';
import { HistoryButton } from '../../core/frame/HistoryButton';

interface MemberCardProps {
  member: BoardMember;
  /** From 1 to `places`. */
  place: number;
  places: number;
}

export function MemberCard({ member, place, places }: MemberCardProps) {
  const { id, name, position, bio, email, phone, profileImageUrl, isActive, displayOrder } = member;
  const moving = { list: 'board-members', id, name, failure: 'Failed to update board member' } as const;

  return (
    <li className="card member">
      <div className="row">
        <Avatar name={name} src={profileImageUrl} isLarge />
        <div>
          <h2>{name}</h2>
          <p className="row">
            {position} {!isActive && <Badge icon="pause">Inactive</Badge>}
          </p>
        </div>
      </div>
      {bio && <p className="clamp muted">{bio}</p>}
      <Facts
        inline
        of={{
          'Email:': email && <EmailLink to={email} />,
          'Phone:': phone && <PhoneLink to={phone} />,
          'Term:': termYears(member),
          'Display order:': String(displayOrder),
        }}
      />
      <div className="row move-buttons">
        <MoveButton {...moving} direction="up" isAtEnd={place === 1} />
        <MoveButton {...moving} direction="down" isAtEnd={place === places} />
      </div>
      <RecordButtons id={id} about={name}>
        <HistoryButton id={id} about={name} />
      </RecordButtons>
      <DeleteDialog
        id={id}
        title="Remove Board Member"
        question="Are you sure you want to remove this board member?"
        subject={name}
        run={() => api('DELETE /api/admin/board-members/:id', { params: { id } })}
        binId={id}
        success="Board member removed successfully"
        failure="Failed to remove board member"
      >
        <p>If they have an account, they can still sign in until you also remove it under Users.</p>
      </DeleteDialog>
    </li>
  );
}
