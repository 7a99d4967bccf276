"""Web Push: notifications for players whose page is closed or hidden."""
