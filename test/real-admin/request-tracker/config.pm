Set($rtname, 'rt.test');
Set($Organization, 'rt.test');
Set($WebDomain, 'rt.test');
Set($WebPort, 443);
Set($WebPath, '');
Set($CanonicalizeRedirectURLs, 1);
Set($CorrespondAddress, 'support@rt.test');
Set($CommentAddress, 'notes@rt.test');
Set($DatabaseType, 'SQLite');
Set($DatabaseName, "$ENV{RT_DATA}/rt.sqlite");
Set($MasonDataDir, "$ENV{RT_DATA}/mason");
# No mail leaves the machine.
Set($MailCommand, sub { 1 });
Set($LogToSyslog, undef);
Set($LogToSTDERR, 'error');
Set(%GnuPG, Enable => 0);
1;
