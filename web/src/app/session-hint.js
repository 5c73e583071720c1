if(localStorage.getItem('token'))document.documentElement.dataset.session=''
