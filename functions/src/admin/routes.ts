import { activity } from './activity';
import { changeRole } from './change-role';
import { impersonate } from './impersonate';
import { invite } from './invite';
import { listUsers } from './list-users';

export const adminRoutes = [listUsers, invite, changeRole, impersonate, activity];
