/** Words that any association's minutes use of money and meetings. They name nobody, and give nothing away. */
const COMMON = new Set(
  `a about absent account accounting acct action activity additional address addressed adjourn adjourned adjournment
  adopted advice after against agency agenda aged aging all also am amended amount an and annual another any anyone
  approval approve approved approximately apr april ar architectural are arrears article as asked assessment asset association
  at attorney aug august authority aye back bad balance bank bankruptcy be been before began behind being bid board
  both brief briefly budget business but by bylaw call called carried cash cc cc&r chair checking city civil closed code
  clubhouse collection committee common community company compliance concerning conduct confidential consider considered
  contract contractual convene convened corporation counsel county court covered current currently day debt dec december
  decision default delinquencies delinquency delinquent department director disciplinary discipline disclosure discuss discussed
  discussion district due during each earlier eight employee enforcement enter entered every everyone excused exec
  executive expense favor feb february fee few filed filing finance financial fine five following for foreclosure
  formation forum four friday from fund further general go grounds had has have he hearing held her his hoa home homeowner
  house household how i if in included including income insurance interest into is issue it item its jan january jul
  july jun june landscape landscaping late law leave left legal letter liabilities lien list litigation lot made maintenance
  management manager many mar march matter may meeting member membership met minute monday month monthly more most
  motion moved n/a neighbor new next nine no nobody non none not notice nov november now oct october of office old on
  one only open operating or order other our outstanding over overdue owed owner paid parcel party passed past payment
  pending people per permitted personnel plan pm policies policy pool potential pre present president prior procedure process
  properties property purpose pursuant quarter quarterly quickbooks receivable recess recessed recorded regarding regular related
  report request reserve resident resolution resolved review reviewed revised road rule said saturday saving second seconded
  secretary section sep sept september session seven several she six small snow so some someone special state statement
  status still such summary sunday taken ten than that the their them then there these they third this those three
  thursday time to took topic total treasurer tuesday twelve two unanimous unanimously unit unpaid update updated us
  various vendor vice violation vote voted was water we wednesday went were what when where which who will with year ytd
  zoom`.split(/\s+/),
);

export function isCommon(word: string) {
  const isKnown = (part: string) =>
    part.length < 2 || COMMON.has(part) || COMMON.has(part.replace(/'?s?'?$/, ''));
  return word.toLowerCase().split('-').every(isKnown);
}

export const splitWords = (text: string) => text.match(/\p{L}[\p{L}'&-]*/gu) ?? [];
