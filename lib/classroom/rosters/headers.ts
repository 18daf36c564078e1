// What LMSs, registrars and people call the columns of a roster.

export const FIELDS = ['name', 'firstName', 'lastName', 'email', 'login', 'externalId', 'section', 'role'] as const;

export type RosterField = (typeof FIELDS)[number];

/** Without case, accents, spaces or punctuation. */
export const squeezed = (text: string) =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** The best first: Canvas has both "SIS User ID", which students know, and its own "ID". */
const TITLES: Record<RosterField, string> = {
  name: `full name, student name, student full name, name, student, display name, sortable name, learner name, learner,
    participant, name of student, last first, last name first name, first name last name, first and last name,
    first name surname, names, students, vollständiger name, nom complet, nom et prénom, nom prénom, étudiant, élève,
    nombre completo, apellidos y nombre, nombre y apellidos, estudiante, alumno, nome completo, aluno, studente, naam,
    nom, nombre, nome, namn, navn, имя студента, фио, 姓名, 氏名, 名前`,
  firstName: `first name, given name, given names, first names, forename, forenames, first, student first name, fname,
    preferred first name, preferred name, vorname, prénom, primeiro nome, voornaam, förnamn, fornavn, imię, имя, 名`,
  lastName: `last name, surname, family name, last, student last name, lname, nachname, familienname, nom de famille,
    apellidos, apellido, sobrenome, apelido, cognome, achternaam, efternamn, etternavn, efternavn, nazwisko, фамилия, 姓`,
  email: `email, email address, student email, student email address, university email, school email, campus email,
    institutional email, primary email, mail, emails, email id, email adresse, adresse email, adresse de courriel,
    courriel, adresse mail, mailadresse, correo, correo electrónico, dirección de correo, endereço de email,
    indirizzo email, emailadres, epost, epostadress, адрес электронной почты, メールアドレス, 电子邮件`,
  login: `sis login id, login id, login, username, login name, net id, user, account, benutzername, anmeldename,
    nom d'utilisateur, identifiant, nombre de usuario, usuario, nome de usuário, nome utente, gebruikersnaam`,
  externalId: `sis user id, sis id, student id, student id number, student number, student no, student nr, id number,
    external id, matriculation number, registration number, roll number, roll no, university id, campus id, emplid,
    sid, org defined id, matrikelnummer, matrikelnr, id nummer, numéro d'identification, numéro étudiant,
    numéro d'étudiant, no étudiant, matricule, número de id, número de identificação, matrícula, matricola,
    studentnummer, 学号, 学籍番号, id, id no, user id, uid, canvas user id`,
  section: `section, sections, section name, class section, course section, lab section, section number, section id,
    group, groups, group name, tutorial group, lab group, tutorial, cohort, class, child course id, gruppe, gruppen,
    abschnitt, groupe, groupes, sección, grupo, grupos, turma, sezione, gruppo, groep, sectie`,
  role: 'role, roles, course role, enrollment type, rolle, rollen, rol, ruolo',
};

const BY_TITLE = new Map(
  FIELDS.flatMap((field) => TITLES[field].split(',').map((title, rank) => [squeezed(title), { field, rank }] as const)),
);

const LONGEST_TITLE = 60;

/** A note in brackets is passed over, unless it is one by which Canvas or Moodle marks a column of grades. */
export function fieldTitled(title: string): { field: RosterField; rank: number } | undefined {
  const text = title.trim();
  if (text.length > LONGEST_TITLE) return undefined;
  return (
    BY_TITLE.get(squeezed(text)) ??
    BY_TITLE.get(squeezed(text.replace(/\((?!(?:Real|Percentage|Letter|Feedback)\))[^)\d]*\)/gi, '')))
  );
}

export const fieldsTitledIn = (row: string[]) => new Set(row.flatMap((cell) => fieldTitled(cell)?.field ?? []));
