# Files the tickets on standard input as incoming mail, then serves Request Tracker on the given loopback port.
use strict;
use warnings;
use lib '/usr/share/request-tracker5/lib';
use Encode 'encode';
use JSON 'decode_json';
use Plack::Builder;
use Plack::Loader;
use RT -init;
use RT::Interface::Email;
use RT::Interface::Web::Handler;

my $everyone = RT::Group->new(RT->SystemUser);
$everyone->LoadSystemInternalGroup('Everyone');
$everyone->PrincipalObj->GrantRight(Right => $_, Object => RT->System) for qw(CreateTicket ReplyToTicket);

my $clerk = RT::User->new(RT->SystemUser);
$clerk->Create(Name => 'clerk', RealName => 'Clerk', Password => 'made-up-desk1', Privileged => 1);
$clerk->PrincipalObj->GrantRight(Right => 'SuperUser', Object => RT->System);
$clerk->SetSignature('The support team');

for my $ticket (@{ decode_json(do { local $/; <STDIN> }) }) {
  my $mail = join "\n", "From: $ticket->{name} <$ticket->{email}>", 'To: support@rt.test', "Subject: $ticket->{subject}",
    'Content-Type: text/plain; charset=utf-8', '', $ticket->{text};
  my ($status, $reason) = RT::Interface::Email::Gateway({ queue => 'General', action => 'correspond', message => encode('UTF-8', $mail) });
  die $reason if $status != 1;
}

my $app = builder {
  # It states too short a length, which Node's client refuses.
  enable 'ContentLength';
  enable sub {
    my $inner = shift;
    sub { Plack::Util::response_cb($inner->(shift), sub { Plack::Util::header_remove($_[0][1], 'Content-Length'); return }) };
  };
  enable 'BufferedStreaming', force => 1;
  RT::Interface::Web::Handler->PSGIApp;
};
# Each worker opens the database for itself.
$RT::Handle->dbh->disconnect;
$RT::Handle->dbh(undef);
Plack::Loader->load('Starlet', host => '127.0.0.1', port => $ARGV[0], max_workers => 4, max_reqs_per_child => 10_000)->run($app);
