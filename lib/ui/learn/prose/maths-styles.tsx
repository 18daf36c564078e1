/** React puts it in the page's head once, however many formulas ask for it. */
export const MathsStyles = ({ href }: { href: string }) => <link rel="stylesheet" href={href} precedence="maths" />;
