import { ButtonLink, EmptyState, PageHeading, QueryState, useDialog } from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { CreateButton } from '../../core/frame/CreateButton';
import { EditDialog } from '../../core/frame/EditDialog';
import { memberQuery, membersQuery } from './board.queries';
import { MemberCard } from './MemberCard';
import { MemberForm } from './MemberForm';
import './board.css';

export function BoardAdminPage() {
  const dialog = useDialog();

  return (
    <>
      <PageHeading
        title="Board Management"
        subtitle="Residents see the members in this order."
        action={<CreateButton>New Board Member</CreateButton>}
      />
      <p className="quick-actions">
        <ButtonLink to="/admin/board/election" look="outline" icon="people">
          After an Election
        </ButtonLink>
        <ButtonLink to="/admin/board/past" look="outline" icon="clock">
          Past Boards
        </ButtonLink>
      </p>
      <QueryState query={useQuery(membersQuery)} failure="Failed to fetch board members">
        {(members) =>
          members.length === 0 ? (
            <EmptyState
              title="No board members yet"
              action={<CreateButton>Create First Board Member</CreateButton>}
            >
              Add yourselves, and residents can write to each of you without seeing your email. To let someone
              sign in, add them under Users.
            </EmptyState>
          ) : (
            <ol className="records members">
              {members.map((member, index) => (
                <MemberCard key={member.id} member={member} place={index + 1} places={members.length} />
              ))}
            </ol>
          )
        }
      </QueryState>
      {dialog.name === 'new' && <MemberForm />}
      {dialog.name === 'edit' && (
        <EditDialog
          title="Edit Board Member"
          query={memberQuery(dialog.id)}
          failure="Failed to fetch board member"
        >
          {(member) => <MemberForm member={member} />}
        </EditDialog>
      )}
    </>
  );
}
