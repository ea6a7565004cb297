import { userRoles, type UserRole } from '@cairn/contracts';
import { Badge, type BadgeTone } from '@cairn/ui';

const TONES: Partial<Record<UserRole, BadgeTone>> = { president: 'default', treasurer: 'secondary' };

export function RoleBadge({ of }: { of: UserRole }) {
  return <Badge tone={TONES[of]}>{userRoles[of]}</Badge>;
}
